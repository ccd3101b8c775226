<?xml version="1.0"?>
<!-- A needle's stitches: they halt in a row, to show the line, and then run along it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="stitch-line">
      <param>3 + 5 * $rank</param>
      <param>0</param>
      <param>1.2</param>
      <param>0.9</param>
    </actionRef>
    <wait>150 - 70 * $rank</wait>
  </action>

  <bullet label="stitch">
    <action>
      <changeSpeed><speed>0.02</speed><term>30</term></changeSpeed>
      <wait>55</wait>
      <changeSpeed><speed>2.6 + 2 * $rank</speed><term>15</term></changeSpeed>
    </action>
  </bullet>

  <!-- A line of $1 bullets at $2 degrees off the aim. The first has speed $3, and each next one $4 more.
       -->
  <action label="stitch-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="stitch"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="stitch"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
