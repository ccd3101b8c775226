<?xml version="1.0"?>
<!-- Eclipse, for one: the shadow hunts only while the shield is up, and the shield's cycle is 240 ticks.
     -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>4</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.2 + 1.4 * $rank</speed><bulletRef label="shadow"/></fire>
        <wait>24</wait>
      </action>
    </repeat>
    <wait>144</wait>
  </action>

  <bullet label="shadow"/>
</bulletml>
