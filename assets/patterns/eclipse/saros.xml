<?xml version="1.0"?>
<!-- Saros: wheels of teeth leave the rim, turning against each other. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="wheel"><param>1</param></actionRef>
    <actionRef label="wheel"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that it turns. -->
  <action label="wheel">
    <actionRef label="tip-muzzle-ring">
      <param>10 + 12 * $rank</param>
      <param>360 * $rand</param>
      <param>92</param>
      <param>$1</param>
    </actionRef>
    <repeat>
      <times>3 + 4 * $rank</times>
      <action>
        <wait>4</wait>
        <actionRef label="next-muzzle-ring">
          <param>10 + 12 * $rank</param>
          <param>0</param>
          <param>92</param>
          <param>$1</param>
        </actionRef>
      </action>
    </repeat>
    <wait>40 - 32 * $rank</wait>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="tip-muzzle">
    <action>
      <fire>
        <direction type="relative">$1 * 62</direction>
        <speed>1.5 + 1.1 * $rank</speed>
        <bulletRef label="tip"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="muzzle">
    <action>
      <actionRef label="own-tooth-fan">
        <param>3 + 3 * $rank</param>
        <param>$1 * 62</param>
        <param>1.5 + 1.1 * $rank</param>
        <param>5</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. Each is given $4. -->
  <action label="tip-muzzle-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="tip-muzzle"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tip-muzzle"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. Each is given $4. -->
  <action label="next-muzzle-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="muzzle"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="muzzle"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle $2 degrees off its heading. -->
  <action label="own-tooth-fan">
    <fire><direction type="relative">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="tooth"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tooth"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="tip"/>
  <bullet label="tooth"/>
</bulletml>
