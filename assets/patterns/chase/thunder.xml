<?xml version="1.0"?>
<!-- Rolls of thunder: open rings, several deep, that fill the field behind a sharper threat. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>30</wait>
    <actionRef label="roll-ring"><param>20 + 12 * $rank</param><param>20 * $rand</param></actionRef>
    <repeat>
      <times>3 + 4 * $rank</times>
      <action>
        <wait>7</wait>
        <actionRef label="roll-ring"><param>20 + 12 * $rank</param><param>0</param></actionRef>
      </action>
    </repeat>
    <wait>50 - 30 * $rank</wait>
  </action>

  <!-- A ring of $1, turned $2 degrees from the last. -->
  <action label="roll-ring">
    <fire><direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction><bulletRef label="roll"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><bulletRef label="roll"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="roll">
    <speed>20</speed>
    <action>
      <changeSpeed><speed>1.3 + 1.1 * $rank</speed><term>4</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
