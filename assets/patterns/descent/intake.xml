<?xml version="1.0"?>
<!-- Intake: the pump draws the light in from a wide circle, along curved arms, and spits out what it cannot
     use. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-in">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="next-source-ring">
          <param>7 + 5 * $rank</param>
          <param>0.9 - 0.3 * $rank</param>
          <param>200</param>
        </actionRef>
        <wait>5 - 2 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="top-out">
    <repeat>
      <times>999</times>
      <action>
        <wait>64 - 30 * $rank</wait>
        <actionRef label="muzzle-ring">
          <param>13 + 7 * $rank</param>
          <param>360 * $rand</param>
          <param>84</param>
        </actionRef>
      </action>
    </repeat>
  </action>

  <!-- Its one step takes it to the circle. -->
  <bullet label="source">
    <action>
      <fire><direction type="relative">140</direction><speed>0.2</speed><bulletRef label="light"/></fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It is swallowed at the turbine. -->
  <bullet label="light">
    <action>
      <changeSpeed><speed>2</speed><term>110</term></changeSpeed>
      <changeDirection><direction type="relative">36</direction><term>110</term></changeDirection>
      <wait>112</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="muzzle">
    <action>
      <actionRef label="own-ash-line">
        <param>3 + 4 * $rank</param>
        <param>0</param>
        <param>1.5 + 1.1 * $rank</param>
        <param>0.07</param>
      </actionRef>
      <actionRef label="own-ash-line">
        <param>2 + 4 * $rank</param>
        <param>1.5 + 1.5 * $rank</param>
        <param>1.45 + 1.1 * $rank</param>
        <param>0.07</param>
      </actionRef>
      <actionRef label="own-ash-line">
        <param>2 + 4 * $rank</param>
        <param>-1.5 - 1.5 * $rank</param>
        <param>1.45 + 1.1 * $rank</param>
        <param>0.07</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. -->
  <action label="next-source-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="source"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="source"/>
        </fire>
      </action>
    </repeat>
  </action>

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

  <!-- A line of $1, $2 degrees off its heading. The first has speed $3, and each next one $4 more. -->
  <action label="own-ash-line">
    <fire><direction type="relative">$2</direction><speed>$3</speed><bulletRef label="ash"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="ash"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="ash"/>
</bulletml>
