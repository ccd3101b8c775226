<?xml version="1.0"?>
<!-- The Lockkeeper spills shallow steps of water. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>40</wait>
    <actionRef label="muzzle-ring">
      <param>10 + 4 * $rank</param>
      <param>360 * $rand</param>
      <param>70</param>
    </actionRef>
    <wait>66 - 32 * $rank</wait>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="muzzle">
    <action>
      <actionRef label="own-step-fan">
        <param>3 + 9 * $rank</param>
        <param>0</param>
        <param>1.5 + 0.6 * $rank</param>
        <param>5 + 8 * $rank</param>
      </actionRef>
      <actionRef label="own-step-fan">
        <param>2 + 6 * $rank</param>
        <param>0</param>
        <param>1.44 + 0.6 * $rank</param>
        <param>3 + 5 * $rank</param>
      </actionRef>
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

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle $2 degrees off its heading. -->
  <action label="own-step-fan">
    <fire><direction type="relative">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="step"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="step"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="step"/>
</bulletml>
