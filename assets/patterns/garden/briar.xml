<?xml version="1.0"?>
<!-- An aimed thorn, which keeps the ships from settling. Harder games lengthen it more than they hurry it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>70</wait>
    <actionRef label="thorn-line">
      <param>3 + 3.4 * $rank</param>
      <param>0</param>
      <param>1.9 + 0.7 * $rank</param>
      <param>0.12</param>
    </actionRef>
    <wait>80 - 35 * $rank</wait>
  </action>

  <!-- A line of $1, $2 degrees off the aim. The first has speed $3, and each next one $4 more. -->
  <action label="thorn-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="thorn"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="thorn"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="thorn"/>
</bulletml>
