<?xml version="1.0"?>
<!-- Keelhaul: strings of slow bubbles. They are far apart, to leave time for working the tether. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="bubble-ring"><param>13 + 14 * $rank</param><param>11 - 4 * $rank</param></actionRef>
    <repeat>
      <times>2 + 4 * $rank</times>
      <action>
        <wait>11</wait>
        <actionRef label="bubble-ring"><param>13 + 14 * $rank</param><param>0</param></actionRef>
      </action>
    </repeat>
    <wait>85 - 40 * $rank</wait>
  </action>

  <!-- A ring of $1, turned $2 degrees from the last. -->
  <action label="bubble-ring">
    <fire><direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction><bulletRef label="bubble"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><bulletRef label="bubble"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="bubble">
    <speed>24</speed>
    <action>
      <changeSpeed><speed>1.2 + 0.5 * $rank</speed><term>4</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
