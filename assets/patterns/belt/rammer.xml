<?xml version="1.0"?>
<!-- The sparks that a diving rammer sheds to both sides. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">110</direction><speed>0.8 + 0.6 * $rank</speed><bulletRef label="spark"/></fire>
    <fire><direction type="absolute">250</direction><speed>0.8 + 0.6 * $rank</speed><bulletRef label="spark"/></fire>
    <wait>22 - 14 * $rank</wait>
  </action>

  <bullet label="spark"/>
</bulletml>
