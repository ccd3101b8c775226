<?xml version="1.0"?>
<!-- Climbing Vines: a shoot winds down the field and puts out leaves. They wait, and then blow sideways.
     -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">150 + 14 * $rand</direction><speed>3</speed><bulletRef label="shoot"/></fire>
    <wait>270 - 135 * $rank</wait>
  </action>

  <bullet label="shoot">
    <action>
      <repeat>
        <times>3</times>
        <action>
          <changeDirection><direction type="sequence">1.2</direction><term>40</term></changeDirection>
          <actionRef label="sprout"/>
          <changeDirection><direction type="sequence">-1.2</direction><term>40</term></changeDirection>
          <actionRef label="sprout"/>
        </action>
      </repeat>
    </action>
  </bullet>

  <action label="sprout">
    <repeat>
      <times>4 + 4 * $rank</times>
      <action>
        <fire><direction type="relative">70</direction><speed>0.5</speed><bulletRef label="leaf"/></fire>
        <fire><direction type="relative">-70</direction><speed>0.5</speed><bulletRef label="bud"/></fire>
        <wait>40 / (4 + 4 * $rank - (4 + 4 * $rank) % 1)</wait>
      </action>
    </repeat>
  </action>

  <bullet label="leaf">
    <action>
      <actionRef label="unfurl"/>
    </action>
  </bullet>

  <bullet label="bud">
    <action>
      <actionRef label="unfurl"/>
    </action>
  </bullet>

  <!-- It never quite stops, so that it keeps pointing the way that it will go. -->
  <action label="unfurl">
    <changeSpeed><speed>0.02</speed><term>30</term></changeSpeed>
    <wait>75</wait>
    <changeSpeed><speed>0.9 + 0.4 * $rank</speed><term>80</term></changeSpeed>
  </action>
</bulletml>
