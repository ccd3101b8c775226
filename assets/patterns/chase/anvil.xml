<?xml version="1.0"?>
<!-- The cloud of Cloudburst: two slow swirls that cross, and tower over the bird without reaching the ships. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="arch"><param>24 + 58 * $rank</param></actionRef>
    <wait>30 - 14 * $rank</wait>
  </action>

  <!-- Two arches of $1. -->
  <action label="arch">
    <fire><direction type="absolute">-104</direction><speed>132</speed><bulletRef label="vapour"/></fire>
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">208 / $1</direction><speed>132</speed><bulletRef label="vapour"/></fire>
      </action>
    </repeat>
    <fire><direction type="absolute">-104 + 104 / $1</direction><speed>139</speed><bulletRef label="spray"/></fire>
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="sequence">208 / $1</direction><speed>139</speed><bulletRef label="spray"/></fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="vapour">
    <action>
      <fire><direction type="relative">24</direction><speed>0.62</speed><bulletRef label="pale"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="spray">
    <action>
      <fire><direction type="relative">-24</direction><speed>0.62</speed><bulletRef label="dark"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="pale"/>

  <bullet label="dark"/>
</bulletml>
