<?xml version="1.0"?>
<!-- A sentry's bolts go wide, stop, and then close in on the ship that its shield faces. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">70</direction><speed>3</speed><bulletRef label="bolt"/></fire>
    <fire><direction type="aim">-70</direction><speed>3</speed><bulletRef label="bolt"/></fire>
    <wait>60 - 42 * $rank</wait>
  </action>

  <bullet label="bolt">
    <action>
      <changeSpeed><speed>0.02</speed><term>30</term></changeSpeed>
      <wait>30</wait>
      <changeDirection><direction type="aim">0</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeSpeed><speed>2.2 + 1.6 * $rank</speed><term>12</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
