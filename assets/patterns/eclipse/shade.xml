<?xml version="1.0"?>
<!-- Most shades only pass. The odd one takes a shot. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>$rand * (600 - 300 * $rank)</wait>
    <fire><direction type="aim">0</direction><speed>2 + 0.6 * $rank</speed><bulletRef label="shot"/></fire>
    <wait>600</wait>
  </action>

  <bullet label="shot"/>
</bulletml>
