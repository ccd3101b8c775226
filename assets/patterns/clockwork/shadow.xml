<?xml version="1.0"?>
<!-- Eclipse, for two: the shadow hunts the nearer ship, and its partner has the flank. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>2.2 + 1.4 * $rank</speed><bulletRef label="shadow"/></fire>
    <wait>42 - 24 * $rank</wait>
  </action>

  <bullet label="shadow"/>
</bulletml>
