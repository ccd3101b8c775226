<?xml version="1.0"?>
<!-- Saros: moons trace their orbits round the rim, one way and then the other. The rosette that they draw
     comes undone, and its white marks fly off as widening circles. A muzzle or post takes one long step, fires
     there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="rosette"><param>1</param><param>360 * $rand</param></actionRef>
    <actionRef label="rosette"><param>-1</param><param>360 * $rand</param></actionRef>
  </action>

  <!-- $1 is the way that the moons turn, and $2 where the first one starts. -->
  <action label="rosette">
    <actionRef label="muzzle-ring">
      <param>5 + 6 * $rank + 9 * $rank * $rank</param>
      <param>$2</param>
      <param>92</param>
      <param>$1</param>
    </actionRef>
    <actionRef label="small-muzzle-ring">
      <param>5 + 6 * $rank + 9 * $rank * $rank</param>
      <param>$2</param>
      <param>92</param>
      <param>-$1</param>
    </actionRef>
    <wait>220 - 120 * $rank</wait>
  </action>

  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">-90 * $1</direction>
        <speed>5.8</speed>
        <bulletRef label="moon"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="small-muzzle">
    <action>
      <fire>
        <direction type="relative">-90 * $1</direction>
        <speed>2.8</speed>
        <bulletRef label="small-moon"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="moon">
    <action>
      <changeDirection><direction type="sequence">3.75 * $1</direction><term>96</term></changeDirection>
      <repeat>
        <times>12</times>
        <action>
          <wait>2</wait>
          <fire><direction type="relative">-90 * $1</direction><speed>0.01</speed><bulletRef label="mark"/></fire>
          <repeat>
            <times>3</times>
            <action>
              <wait>2</wait>
              <fire><direction type="relative">-90 * $1</direction><speed>0.01</speed><bulletRef label="orbit"/></fire>
            </action>
          </repeat>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="small-moon">
    <action>
      <changeDirection><direction type="sequence">3.75 * $1</direction><term>96</term></changeDirection>
      <repeat>
        <times>19</times>
        <action>
          <wait>5</wait>
          <fire>
            <direction type="relative">-90 * $1</direction>
            <speed>0.01</speed>
            <bulletRef label="small-orbit"/>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="mark">
    <action>
      <wait>80</wait>
      <changeSpeed><speed>1.1 + 0.7 * $rank</speed><term>60</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="orbit">
    <action>
      <wait>80</wait>
      <changeSpeed><speed>0.7</speed><term>40</term></changeSpeed>
      <wait>40</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="small-orbit">
    <action>
      <wait>100</wait>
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

  <!-- A ring of $1 with speed $3, the first at $2 degrees. The other parameters go to each. -->
  <action label="small-muzzle-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="small-muzzle"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="small-muzzle"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
