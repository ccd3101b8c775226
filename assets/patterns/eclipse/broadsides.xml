<?xml version="1.0"?>
<!-- Baily's Beads: the wings fire broadsides, in ranks that open like a fan. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="salvo"><param>1</param></actionRef>
    <actionRef label="salvo"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the wing. -->
  <action label="salvo">
    <actionRef label="ranks"><param>$1</param><param>172 - 22 * $rand</param></actionRef>
    <wait>32 - 24 * $rank</wait>
  </action>

  <!-- $2 is their heading. -->
  <action label="ranks">
    <repeat>
      <times>6 + 10 * $rank</times>
      <action>
        <fire>
          <direction type="absolute">$1 * 90</direction>
          <speed>128</speed>
          <bulletRef label="muzzle"><param>-$1 * $2</param></bulletRef>
        </fire>
        <wait>4 - 1.4 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="muzzle">
    <action>
      <actionRef label="rank-fan">
        <param>6 + 10 * $rank</param>
        <param>$1</param>
        <param>1.6 + 1.2 * $rank</param>
        <param>120</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle at $2 degrees. -->
  <action label="rank-fan">
    <fire><direction type="absolute">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="rank"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="rank"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="rank"/>
</bulletml>
