<?xml version="1.0"?>
<!-- A lancer's thrust: a line of needles that stretches as it flies. One step aside avoids it all. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="needle-line">
      <param>4 + 8 * $rank</param>
      <param>0</param>
      <param>2 + 1.4 * $rank</param>
      <param>0.22</param>
    </actionRef>
    <wait>120 - 55 * $rank</wait>
  </action>

  <!-- A line of $1 bullets at $2 degrees off the aim. The first has speed $3, and each next one $4 more.
       -->
  <action label="needle-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="needle"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="needle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="needle"/>
</bulletml>
