<?xml version="1.0"?>
<!-- Cross-Pollination, for two: each core sends its bees at the ship under the other, so they cross. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>90</wait>
    <repeat>
      <times>3 + 3.4 * $rank</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2 + 1.3 * $rank</speed><bulletRef label="bee"/></fire>
        <wait>9</wait>
      </action>
    </repeat>
    <wait>70 - 50 * $rank</wait>
  </action>

  <bullet label="bee"/>
</bulletml>
