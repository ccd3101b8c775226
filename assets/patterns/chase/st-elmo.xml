<?xml version="1.0"?>
<!-- St Elmo's Fire: tongues of flame curl off a core. The two cores turn against each other. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <repeat>
          <times>6 + 8 * $rank</times>
          <action>
            <actionRef label="flame-ring"><param>7 + 3.4 * $rank</param><param>0.8 - 0.4 * $rank</param></actionRef>
            <wait>5.6 - 2.4 * $rank</wait>
          </action>
        </repeat>
        <wait>32 - 14 * $rank</wait>
        <actionRef label="flame-ring"><param>7 + 3.4 * $rank</param><param>17 - 4 * $rank</param></actionRef>
        <wait>5.6 - 2.4 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1, turned $2 degrees from the last. -->
  <action label="flame-ring">
    <fire><direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction><bulletRef label="flame"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><bulletRef label="flame"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="flame">
    <speed>20</speed>
    <action>
      <changeSpeed><speed>1.3 + 1 * $rank</speed><term>4</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
