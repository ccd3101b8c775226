<?xml version="1.0"?>
<!-- Bucket Chain: the lesson in streaming. Drift away from the aimed chain, and turn back in its pause. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-chain">
    <wait>30</wait>
    <repeat>
      <times>8 + 10 * $rank</times>
      <action>
        <fire><direction type="aim">0</direction><speed>1.9 + 1 * $rank</speed><bulletRef label="bucket"/></fire>
        <wait>14.5 - 7 * $rank</wait>
      </action>
    </repeat>
    <wait>50 - 15 * $rank</wait>
  </action>

  <action label="top-gravel">
    <actionRef label="scoop"><param>1</param></actionRef>
    <actionRef label="scoop"><param>-1</param></actionRef>
  </action>

  <!-- Rings that lean one way, $1. -->
  <action label="scoop">
    <actionRef label="gravel-ring"><param>14 + 14 * $rank</param><param>30 * $rand</param></actionRef>
    <repeat>
      <times>2 + 5 * $rank</times>
      <action>
        <wait>8</wait>
        <actionRef label="gravel-ring"><param>14 + 14 * $rank</param><param>$1 * 0.6</param></actionRef>
      </action>
    </repeat>
    <wait>70 - 35 * $rank</wait>
  </action>

  <!-- A ring of $1, turned $2 degrees from the last. -->
  <action label="gravel-ring">
    <fire><direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction><bulletRef label="gravel"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><bulletRef label="gravel"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="gravel">
    <speed>20</speed>
    <action>
      <changeSpeed><speed>1.3 + 0.6 * $rank</speed><term>4</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="bucket"/>
</bulletml>
