<?xml version="1.0"?>
<!-- The slow combs that fill the field during Harpoon Line. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="comb-ring"><param>12 + 11 * $rank</param><param>30 * $rand</param></actionRef>
    <repeat>
      <times>3 + 5 * $rank</times>
      <action>
        <wait>9</wait>
        <actionRef label="comb-ring"><param>12 + 11 * $rank</param><param>0</param></actionRef>
      </action>
    </repeat>
    <wait>80 - 35 * $rank</wait>
  </action>

  <!-- A ring of $1, turned $2 degrees from the last. -->
  <action label="comb-ring">
    <fire><direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction><bulletRef label="comb"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><bulletRef label="comb"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="comb">
    <speed>28</speed>
    <action>
      <changeSpeed><speed>1.1 + 0.5 * $rank</speed><term>4</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
