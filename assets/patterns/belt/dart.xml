<?xml version="1.0"?>
<!-- A dart's aimed shot. A file of darts makes a stream, which a slow drift to one side avoids. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.9 + 2 * $rank</speed><bulletRef label="shot"/></fire>
    <wait>150 - 115 * $rank</wait>
  </action>

  <bullet label="shot"/>
</bulletml>
