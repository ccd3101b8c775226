<?xml version="1.0"?>
<!-- Prominence: loops of fire arch out from the cage, curl over, and break away. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="loops"><param>1</param></actionRef>
    <actionRef label="loops"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that they curl. -->
  <action label="loops">
    <actionRef label="foot-ring">
      <param>7 + 10.4 * $rank</param>
      <param>360 * $rand</param>
      <param>80</param>
      <param>$1</param>
    </actionRef>
    <repeat>
      <times>14 + 18 * $rank</times>
      <action>
        <wait>3 - 1.4 * $rank</wait>
        <actionRef label="next-foot-ring">
          <param>7 + 10.4 * $rank</param>
          <param>$1 * 0.35</param>
          <param>80</param>
          <param>$1</param>
        </actionRef>
      </action>
    </repeat>
    <wait>24 - 8 * $rank</wait>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="foot">
    <action>
      <fire>
        <direction type="relative">-$1 * 70</direction>
        <speed>2.6</speed>
        <bulletRef label="flame"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="flame">
    <action>
      <changeDirection><direction type="relative">$1 * 110</direction><term>60</term></changeDirection>
      <changeSpeed><speed>1.7 + 0.5 * $rank</speed><term>60</term></changeSpeed>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. Each is given $4. -->
  <action label="foot-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="foot"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="foot"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. Each is given $4. -->
  <action label="next-foot-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="foot"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="foot"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
