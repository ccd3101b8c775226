<?xml version="1.0"?>
<!-- Heat Shield: tiles peel off in a slow wheel. It leaves room at each side, to hold the tether across the
     pump. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="next-muzzle-ring">
      <param>8 + 6.4 * $rank</param>
      <param>15</param>
      <param>40</param>
    </actionRef>
    <repeat>
      <times>2 + 3 * $rank</times>
      <action>
        <wait>6</wait>
        <actionRef label="next-muzzle-ring">
          <param>8 + 6.4 * $rank</param>
          <param>0</param>
          <param>40</param>
        </actionRef>
      </action>
    </repeat>
    <wait>58 - 26 * $rank</wait>
  </action>

  <!-- Its one step keeps it within the body, since the ships come close. -->
  <bullet label="muzzle">
    <action>
      <actionRef label="own-tile-fan">
        <param>5 + 4 * $rank</param>
        <param>0</param>
        <param>1.3 + 0.6 * $rank</param>
        <param>10 + 6 * $rank</param>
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
  <action label="own-tile-fan">
    <fire><direction type="relative">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="tile"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tile"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="tile"/>
</bulletml>
