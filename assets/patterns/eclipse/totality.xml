<?xml version="1.0"?>
<!-- Totality: one half of the corona, which winds in one ship's colour. The other half is its mirror image, so
     each player sees a different sky. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="next-muzzle-ring">
      <param>7 + 4 * $rank + 5.4 * $rank * $rank</param>
      <param>14</param>
      <param>92</param>
    </actionRef>
    <repeat>
      <times>14 + 20 * $rank</times>
      <action>
        <wait>3.6 - 2.4 * $rank</wait>
        <actionRef label="next-muzzle-ring">
          <param>7 + 4 * $rank + 5.4 * $rank * $rank</param>
          <param>0.55 - 0.25 * $rank</param>
          <param>92</param>
        </actionRef>
      </action>
    </repeat>
    <wait>44 - 22 * $rank</wait>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="muzzle">
    <action>
      <actionRef label="own-streamer-fan">
        <param>2</param>
        <param>30</param>
        <param>0.4</param>
        <param>2 + $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- It lingers at the rim. -->
  <bullet label="streamer">
    <action>
      <changeSpeed><speed>1.6 + 0.9 * $rank</speed><term>140</term></changeSpeed>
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
  <action label="own-streamer-fan">
    <fire>
      <direction type="relative">$2 - $4 / 2</direction>
      <speed>$3</speed>
      <bulletRef label="streamer"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="streamer"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
