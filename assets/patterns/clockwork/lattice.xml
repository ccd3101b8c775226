<?xml version="1.0"?>
<!-- Eclipse: the corona leaves the rim at a slant, both ways at once, and crosses itself into a lattice. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="muzzle-ring">
      <param>7 + 17 * $rank</param>
      <param>360 * $rand</param>
      <param>100</param>
    </actionRef>
    <repeat>
      <times>4 + 5 * $rank</times>
      <action>
        <wait>5 - 2 * $rank</wait>
        <actionRef label="next-muzzle-ring">
          <param>7 + 17 * $rank</param>
          <param>0</param>
          <param>100</param>
        </actionRef>
      </action>
    </repeat>
    <wait>94 - 54 * $rank</wait>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">52</direction>
        <speed>1.5 + 0.9 * $rank</speed>
        <bulletRef label="flare"/>
      </fire>
      <fire>
        <direction type="relative">-52</direction>
        <speed>1.5 + 0.9 * $rank</speed>
        <bulletRef label="ember"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="muzzle-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="muzzle"/></fire>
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

  <bullet label="ember"/>
  <bullet label="flare"/>
</bulletml>
