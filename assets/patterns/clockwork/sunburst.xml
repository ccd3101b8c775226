<?xml version="1.0"?>
<!-- High Noon: a sun with twelve rays, whose grains are set by the golden ratio, so that none covers another.
     It turns slowly, and throws off rings of sparks. A muzzle or post takes one long step, fires there and is
     gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-sun">
    <actionRef label="sun"><param>0</param></actionRef>
  </action>

  <!-- $1 counts the grains in a ray. -->
  <action label="sun">
    <actionRef label="grains"><param>($1 + 0) * 0.618034 % 1</param><param>$1 * 0.012</param></actionRef>
    <actionRef label="grains"><param>($1 + 1) * 0.618034 % 1</param><param>$1 * 0.012</param></actionRef>
    <actionRef label="grains"><param>($1 + 2) * 0.618034 % 1</param><param>$1 * 0.012</param></actionRef>
    <actionRef label="grains"><param>($1 + 3) * 0.618034 % 1</param><param>$1 * 0.012</param></actionRef>
    <actionRef label="grains"><param>($1 + 4) * 0.618034 % 1</param><param>$1 * 0.012</param></actionRef>
    <wait>11.2 - 14 * $rank + 5 * $rank * $rank</wait>
    <actionRef label="sun"><param>$1 + 5</param></actionRef>
  </action>

  <!-- One in each ray, $1 of the way from its tip to the next, when the sun has turned $2 degrees. -->
  <action label="grains">
    <actionRef label="muzzle-ring">
      <param>12</param>
      <param>30 * $1 + $2</param>
      <param>96</param>
      <param>(131 + 440 * ($1 - 0.5) * ($1 - 0.5)) * (1 - 0.3 / (1 + 20 * $rank))</param>
    </actionRef>
  </action>

  <action label="top-sparks">
    <actionRef label="sparks"><param>0</param></actionRef>
  </action>

  <action label="sparks">
    <wait>96 - 60 * $rank</wait>
    <actionRef label="spark-muzzle-ring">
      <param>18 + 64 * $rank - 10 * $rank * $rank</param>
      <param>$1</param>
      <param>96</param>
    </actionRef>
    <actionRef label="sparks"><param>$1 + 5</param></actionRef>
  </action>

  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.85</speed>
        <bulletRef label="core"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It cools twice, and lives for $1 ticks in all. -->
  <bullet label="core">
    <action>
      <wait>$1 * 0.3</wait>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.85</speed>
        <bulletRef label="glow"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="glow">
    <action>
      <wait>$1 * 0.4</wait>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.85</speed>
        <bulletRef label="flame"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="flame">
    <action>
      <wait>$1 * 0.3</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="spark-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.3 + 0.7 * $rank</speed>
        <bulletRef label="spark"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. The other parameters go to each. -->
  <action label="muzzle-ring">
    <fire>
      <direction type="absolute">$2</direction>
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

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="spark-muzzle-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="spark-muzzle"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="spark-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spark"/>
</bulletml>
