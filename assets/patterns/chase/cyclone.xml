<?xml version="1.0"?>
<!-- Eye of the Storm: bands of cloud curl round the bird. They all turn one way, so a ship can cross with them. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <repeat>
          <times>8 + 18 * $rank</times>
          <action>
            <actionRef label="bands"><param>-0.6 + 0.1 * $rank</param></actionRef>
            <wait>4.4 - 2.2 * $rank</wait>
          </action>
        </repeat>
        <wait>54 - 40 * $rank</wait>
        <actionRef label="bands"><param>-17</param></actionRef>
        <wait>3</wait>
      </action>
    </repeat>
  </action>

  <!-- Nine bands of two strands, turned $1 degrees from the last. -->
  <action label="bands">
    <fire><direction type="sequence">$1</direction><bulletRef label="rim"/></fire>
    <repeat>
      <times>9</times>
      <action>
        <fire><direction type="sequence">38.4</direction><bulletRef label="cloud"/></fire>
        <fire><direction type="sequence">1.6</direction><bulletRef label="rim"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="cloud">
    <speed>24</speed>
    <action>
      <changeSpeed><speed>1.2 + 0.8 * $rank</speed><term>4</term></changeSpeed>
      <changeDirection><direction type="relative">30</direction><term>80</term></changeDirection>
    </action>
  </bullet>

  <bullet label="rim">
    <speed>24</speed>
    <action>
      <changeSpeed><speed>1.2 + 0.8 * $rank</speed><term>4</term></changeSpeed>
      <changeDirection><direction type="relative">30</direction><term>80</term></changeDirection>
    </action>
  </bullet>
</bulletml>
