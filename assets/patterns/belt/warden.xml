<?xml version="1.0"?>
<!-- A warden's stream, for two players. It never lets up on the nearer ship, who leads it away. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>2.2 + 1.8 * $rank</speed><bulletRef label="bolt"/></fire>
    <wait>26 - 19 * $rank</wait>
  </action>

  <bullet label="bolt"/>
</bulletml>
