<?xml version="1.0"?>
<!-- Slag Fans: a drill throws a fan of long ribs. Step into the lane beside the middle one. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="ribs"><param>21 - 6 * $rank</param></actionRef>
    <wait>160 - 75 * $rank</wait>
  </action>

  <!-- Nine ribs, $1 degrees apart. -->
  <action label="ribs">
    <fire><direction type="aim">-4 * $1</direction><speed>1.3 + 0.4 * $rank</speed><bulletRef label="slag"/></fire>
    <actionRef label="rib"/>
    <repeat>
      <times>8</times>
      <action>
        <fire><direction type="sequence">$1</direction><speed>1.3 + 0.4 * $rank</speed><bulletRef label="slag"/></fire>
        <actionRef label="rib"/>
      </action>
    </repeat>
  </action>

  <action label="rib">
    <repeat>
      <times>3 + 6 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.16 - 0.04 * $rank</speed>
          <bulletRef label="slag"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="slag"/>
</bulletml>
