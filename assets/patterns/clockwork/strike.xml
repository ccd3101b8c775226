<?xml version="1.0"?>
<!-- Three aimed strokes of the hour, which keep the ships from settling. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>63</wait>
    <actionRef label="aimed-stroke-line">
      <param>2 + 3.4 * $rank</param>
      <param>0</param>
      <param>2 + 0.7 * $rank</param>
      <param>0.12</param>
    </actionRef>
    <wait>63 - 42 * $rank</wait>
  </action>

  <!-- A line of $1, $2 degrees off the aim. The first has speed $3, and each next one $4 more. -->
  <action label="aimed-stroke-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="stroke"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="stroke"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="stroke"/>
</bulletml>
