<?xml version="1.0"?>
<!-- Totality: one half of the corona. Its plumes curl and burn out, and its wind spirals on in one ship's
     colour. The other half is its mirror image, so each player sees a different sky. A muzzle or post takes
     one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-plumes">
    <actionRef label="plumes"><param>0</param></actionRef>
  </action>

  <!-- $1 is where the first one stands. -->
  <action label="plumes">
    <actionRef label="plume-muzzle-ring"><param>6</param><param>$1</param><param>100</param></actionRef>
    <wait>13 - 4 * $rank</wait>
    <actionRef label="plumes"><param>$1 + 1.3</param></actionRef>
  </action>

  <action label="top-wind">
    <actionRef label="wind"><param>0</param></actionRef>
  </action>

  <action label="wind">
    <actionRef label="wind-muzzle-ring">
      <param>5 + 17 * $rank + 6 * $rank * $rank</param>
      <param>$1</param>
      <param>96</param>
    </actionRef>
    <wait>24 - 14 * $rank</wait>
    <actionRef label="wind"><param>$1 + 8 - 2.5 * $rank</param></actionRef>
  </action>

  <bullet label="plume-muzzle">
    <action>
      <actionRef label="plume-fan">
        <param>5 + 8 * $rank</param>
        <param>-30</param>
        <param>50 + 26 * $rank</param>
        <param>1.5</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="plume">
    <action>
      <changeDirection><direction type="sequence">0.5</direction><term>180</term></changeDirection>
      <changeSpeed><speed>0.9</speed><term>184 - 74 / (1 + 20 * $rank)</term></changeSpeed>
      <wait>184 - 74 / (1 + 20 * $rank)</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="wind-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.3 + 0.6 * $rank + 0.6 * $rank * $rank</speed>
        <bulletRef label="wind"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="plume-muzzle-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="plume-muzzle"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="plume-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="wind-muzzle-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="wind-muzzle"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="wind-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 with speed $4, $3 degrees wide, its middle $2 degrees off its heading. -->
  <action label="plume-fan">
    <fire><direction type="relative">$2 - $3 / 2</direction><speed>$4</speed><bulletRef label="plume"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$3 / ($1 - $1 % 1 - 1)</direction>
          <speed>$4</speed>
          <bulletRef label="plume"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="wind"/>
</bulletml>
