<?xml version="1.0"?>
<!-- A barge's turret: one heavy aimed shell. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.8 + 1.5 * $rank</speed><bulletRef label="shell"/></fire>
    <wait>170 - 90 * $rank</wait>
  </action>

  <bullet label="shell"/>
</bulletml>
