<?xml version="1.0"?>
<!-- Eclipse: two sets of spirals cross into a lattice round the rim, from which crossing flares escape. A
     muzzle or post takes one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-weave">
    <actionRef label="weave"><param>0</param></actionRef>
  </action>

  <action label="weave">
    <actionRef label="flare-muzzle-ring">
      <param>9 + 7 * $rank</param>
      <param>$1</param>
      <param>96</param>
    </actionRef>
    <actionRef label="ember-muzzle-ring">
      <param>9 + 7 * $rank</param>
      <param>-$1</param>
      <param>96</param>
    </actionRef>
    <wait>11 - 3 * $rank</wait>
    <actionRef label="weave"><param>$1 + 4.2</param></actionRef>
  </action>

  <action label="top-escape">
    <actionRef label="escape"><param>0</param></actionRef>
  </action>

  <action label="escape">
    <wait>110 - 50 * $rank</wait>
    <actionRef label="muzzle-ring">
      <param>11 + 33 * $rank - 14 * $rank * $rank</param>
      <param>$1</param>
      <param>96</param>
    </actionRef>
    <actionRef label="escape"><param>$1 + 8</param></actionRef>
  </action>

  <bullet label="flare-muzzle">
    <action>
      <fire><direction type="relative">35</direction><speed>1.2</speed><bulletRef label="flare"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="ember-muzzle">
    <action>
      <fire><direction type="relative">-35</direction><speed>1.2</speed><bulletRef label="ember"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">25</direction>
        <speed>1.3 + 0.5 * $rank</speed>
        <bulletRef label="stray"/>
      </fire>
      <fire>
        <direction type="relative">-25</direction>
        <speed>1.3 + 0.5 * $rank</speed>
        <bulletRef label="stray"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="flare">
    <action>
      <changeSpeed><speed>0.8</speed><term>140 + 20 * $rank</term></changeSpeed>
      <wait>140 + 20 * $rank</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="ember">
    <action>
      <changeSpeed><speed>0.8</speed><term>140 + 20 * $rank</term></changeSpeed>
      <wait>140 + 20 * $rank</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="flare-muzzle-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="flare-muzzle"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="flare-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="ember-muzzle-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="ember-muzzle"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="ember-muzzle"/>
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

  <bullet label="stray"/>
</bulletml>
