<?xml version="1.0"?>
<!-- Hands of the Hour: the hour marks leave the dial on each bar, between the sweeping hands. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="next-muzzle-ring">
      <param>12 + 12 * $rank * $rank</param>
      <param>11</param>
      <param>104</param>
    </actionRef>
    <wait>10</wait>
    <repeat>
      <times>4 + 5 * $rank</times>
      <action>
        <actionRef label="next-minute-muzzle-ring">
          <param>12 + 12 * $rank * $rank</param>
          <param>0</param>
          <param>104</param>
        </actionRef>
        <wait>5</wait>
      </action>
    </repeat>
    <wait>54 - 40 * $rank</wait>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.5 + 1.1 * $rank</speed>
        <bulletRef label="hour"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="minute-muzzle">
    <action>
      <actionRef label="own-minute-fan">
        <param>2 + 2 * $rank</param>
        <param>0</param>
        <param>1.5 + 1.1 * $rank</param>
        <param>4</param>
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

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. -->
  <action label="next-minute-muzzle-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="minute-muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="minute-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle $2 degrees off its heading. -->
  <action label="own-minute-fan">
    <fire><direction type="relative">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="minute"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="minute"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="hour"/>
  <bullet label="minute"/>
</bulletml>
