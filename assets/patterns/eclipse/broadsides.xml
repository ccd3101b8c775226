<?xml version="1.0"?>
<!-- Baily's Beads: each wing sends out rings, which interfere with the other's. Every fourth carries shot. A
     muzzle or post takes one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="shot-ring">
      <param>16 + 30 * $rank + 30 * $rank * $rank</param>
      <param>360 * $rand</param>
      <param>1.4 + 0.4 * $rank</param>
    </actionRef>
    <repeat>
      <times>4</times>
      <action>
        <actionRef label="muzzle-ring"><param>32 + 24 * $rank</param><param>0</param><param>24</param></actionRef>
        <wait>28 - 11 * $rank</wait>
      </action>
    </repeat>
  </action>

  <bullet label="muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1.3</speed><bulletRef label="ripple"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="ripple">
    <action>
      <changeSpeed><speed>0.9</speed><term>200</term></changeSpeed>
      <wait>200</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="shot-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="shot"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="shot"/>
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

  <bullet label="shot"/>
</bulletml>
