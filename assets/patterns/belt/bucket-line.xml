<?xml version="1.0"?>
<!-- Bucket Chain: the lesson in streaming. Drift away from the aimed chain, and turn back in its pause. The bucket
     wheel sheds a pinwheel of gravel meanwhile. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-chain">
    <repeat>
      <times>3000</times>
      <action>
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
    </repeat>
  </action>

  <action label="top-gravel">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="gravel-ring"><param>4 + 4 * $rank</param></actionRef>
        <wait>11 - 4 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1. -->
  <action label="gravel-ring">
    <fire>
      <direction type="sequence">7 + 360 / ($1 - $1 % 1)</direction>
      <speed>60</speed>
      <bulletRef label="muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>60</speed>
          <bulletRef label="muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1.1 + 0.6 * $rank</speed><bulletRef label="gravel"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="gravel"/>

  <bullet label="bucket"/>
</bulletml>
