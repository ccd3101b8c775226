<?xml version="1.0"?>
<!-- The Dredger's furnace puffs slow rings while its drills work. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>70 - 20 * $rank</wait>
    <actionRef label="ember-ring"><param>12 + 12 * $rank</param><param>30 * $rand</param></actionRef>
    <repeat>
      <times>1 + 2 * $rank</times>
      <action>
        <wait>11</wait>
        <actionRef label="ember-ring"><param>12 + 12 * $rank</param><param>0</param></actionRef>
      </action>
    </repeat>
    <wait>70 - 20 * $rank</wait>
  </action>

  <!-- A ring of $1, turned $2 degrees from the last. -->
  <action label="ember-ring">
    <fire><direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction><bulletRef label="ember"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><bulletRef label="ember"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="ember">
    <speed>20</speed>
    <action>
      <changeSpeed><speed>1.2 + 0.5 * $rank</speed><term>4</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
