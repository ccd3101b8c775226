<?xml version="1.0"?>
<!-- The quarry's aimed shot: a hooked claw, which keeps the ships from settling. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>70</wait>
    <fire><direction type="aim">0</direction><speed>1.8 + 1.2 * $rank</speed><bulletRef label="claw"/></fire>
    <actionRef label="barb"><param>1</param></actionRef>
    <actionRef label="barb"><param>-1</param></actionRef>
    <wait>190 - 130 * $rank</wait>
  </action>

  <!-- Its edge on the side of $1. -->
  <action label="barb">
    <fire><direction type="aim">$1 * 1.1</direction><speed>1.7 + 1.2 * $rank</speed><bulletRef label="claw"/></fire>
    <fire>
      <direction type="aim">$1 * (0.4 + 1.8 * $rank)</direction>
      <speed>1.56 + 1.2 * $rank</speed>
      <bulletRef label="claw"/>
    </fire>
  </action>

  <bullet label="claw"/>
</bulletml>
