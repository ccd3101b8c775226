<?xml version="1.0"?>
<!-- An aimed chime, which keeps the ships from settling. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>90</wait>
    <fire><direction type="aim">0</direction><speed>1.8 + 1.3 * $rank</speed><bulletRef label="chime"/></fire>
    <wait>90 - 90 * $rank</wait>
  </action>

  <bullet label="chime"/>
</bulletml>
