<?xml version="1.0"?>
<!-- Stray drops that are nobody's colour, so that no half of a squall is quite safe. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>80 - 35 * $rank</wait>
    <actionRef label="drop-ring"><param>16 + 18 * $rank</param><param>30 * $rand</param></actionRef>
  </action>

  <!-- A ring of $1, turned $2 degrees from the last. -->
  <action label="drop-ring">
    <fire><direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction><bulletRef label="drop"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><bulletRef label="drop"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="drop">
    <speed>24</speed>
    <action>
      <changeSpeed><speed>1.2 + 0.5 * $rank</speed><term>4</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
