<?xml version="1.0"?>
<!-- The quarry's aimed shot: three claws, which keep the ships from settling. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>70</wait>
    <actionRef label="claws"><param>1.6 + 1.4 * $rank</param></actionRef>
    <actionRef label="claws"><param>1.7 + 1.4 * $rank</param></actionRef>
    <actionRef label="claws"><param>1.8 + 1.4 * $rank</param></actionRef>
    <wait>190 - 150 * $rank</wait>
  </action>

  <!-- One layer, at speed $1. -->
  <action label="claws">
    <fire><direction type="aim">-0.2 - 1.2 * $rank</direction><speed>$1</speed><bulletRef label="claw"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">0.2 + 1.2 * $rank</direction><speed>$1</speed><bulletRef label="claw"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="claw"/>
</bulletml>
