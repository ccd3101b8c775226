<?xml version="1.0"?>
<!-- First Contact: crescents leave the rim, thick in the middle and thin at the horns. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="next-muzzle-ring">
      <param>7 + 6.4 * $rank</param>
      <param>19</param>
      <param>90</param>
    </actionRef>
    <wait>60 - 24 * $rank</wait>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="muzzle">
    <action>
      <actionRef label="crescent"><param>1</param></actionRef>
      <actionRef label="crescent"><param>-1</param></actionRef>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.55 + 1.1 * $rank</speed>
        <bulletRef label="moon"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- The horn on side $1: an outer edge, and an inner one that meets it. -->
  <action label="crescent">
    <fire>
      <direction type="relative">0</direction>
      <speed>1.9 + 1.1 * $rank</speed>
      <bulletRef label="edge"/>
    </fire>
    <repeat>
      <times>2 + 2.4 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">$1 * 5 / (2 + 2.4 * $rank)</direction>
          <speed type="sequence">-0.04 / (2 + 2.4 * $rank)</speed>
          <bulletRef label="edge"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>2 + 2.4 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">$1 * 4 / (2 + 2.4 * $rank)</direction>
          <speed type="sequence">-0.13 / (2 + 2.4 * $rank)</speed>
          <bulletRef label="edge"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>2 + 2.4 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">$1 * 2 / (2 + 2.4 * $rank)</direction>
          <speed type="sequence">-0.23 / (2 + 2.4 * $rank)</speed>
          <bulletRef label="edge"/>
        </fire>
      </action>
    </repeat>
    <fire>
      <direction type="relative">0</direction>
      <speed>1.76 + 1.1 * $rank</speed>
      <bulletRef label="hollow"/>
    </fire>
    <repeat>
      <times>2 + 2.4 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">$1 * 5 / (2 + 2.4 * $rank)</direction>
          <speed type="sequence">-0.03 / (2 + 2.4 * $rank)</speed>
          <bulletRef label="hollow"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>2 + 2.4 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">$1 * 4.5 / (2 + 2.4 * $rank)</direction>
          <speed type="sequence">-0.13 / (2 + 2.4 * $rank)</speed>
          <bulletRef label="hollow"/>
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

  <bullet label="edge"/>
  <bullet label="hollow"/>
  <bullet label="moon"/>
</bulletml>
