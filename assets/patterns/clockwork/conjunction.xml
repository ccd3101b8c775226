<?xml version="1.0"?>
<!-- Conjunction: the orbits widen, each a thin circle in eight pieces. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="next-muzzle-ring"><param>8</param><param>14</param><param>96</param></actionRef>
    <wait>90 - 40 * $rank</wait>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="muzzle">
    <action>
      <actionRef label="own-orbit-fan">
        <param>4 + 14 * $rank</param>
        <param>0</param>
        <param>1.3 + 0.6 * $rank</param>
        <param>9 + 16 * $rank</param>
      </actionRef>
      <actionRef label="own-orbit-fan">
        <param>3 + 10 * $rank</param>
        <param>0</param>
        <param>1.24 + 0.6 * $rank</param>
        <param>6 + 10 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. -->
  <action label="next-muzzle-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle $2 degrees off its heading. -->
  <action label="own-orbit-fan">
    <fire><direction type="relative">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="orbit"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="orbit"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="orbit"/>
</bulletml>
