<?xml version="1.0"?>
<!-- High Noon: the sun throws a wheel of rays on every bar, each between two of the last. Step left, step
     right. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="wheel"><param>0</param></actionRef>
    <actionRef label="wheel"><param>0.5</param></actionRef>
  </action>

  <!-- Each ray is a diamond. The wheel stands $1 of a ray round, and a little more. -->
  <action label="wheel">
    <actionRef label="tip-muzzle-ring">
      <param>18</param>
      <param>20 * $1 + 5 * $rand</param>
      <param>100</param>
    </actionRef>
    <wait>5</wait>
    <actionRef label="rows"><param>2</param></actionRef>
    <actionRef label="rows"><param>4</param></actionRef>
    <actionRef label="rows"><param>6</param></actionRef>
    <actionRef label="rows"><param>8</param></actionRef>
    <actionRef label="rows"><param>6</param></actionRef>
    <actionRef label="rows"><param>4</param></actionRef>
    <actionRef label="rows"><param>2</param></actionRef>
    <wait>44 - 30 * $rank</wait>
  </action>

  <!-- A part of each ray, $1 degrees wide. -->
  <action label="rows">
    <repeat>
      <times>1 + 2.4 * $rank</times>
      <action>
        <actionRef label="next-muzzle-ring">
          <param>18</param>
          <param>0</param>
          <param>100</param>
          <param>$1</param>
        </actionRef>
        <wait>5.2 - 3 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="tip-muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>0.4</speed><bulletRef label="tip"/></fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It fires one row of a ray, $1 degrees wide. -->
  <bullet label="muzzle">
    <action>
      <actionRef label="own-ray-fan">
        <param>2 + $1 * (0.2 + 0.8 * $rank)</param>
        <param>0</param>
        <param>0.4</param>
        <param>$1 * (0.7 + 0.5 * $rank)</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="tip">
    <action>
      <actionRef label="kindle"/>
    </action>
  </bullet>

  <bullet label="ray">
    <action>
      <actionRef label="kindle"/>
    </action>
  </bullet>

  <!-- It lingers at the rim, which makes a corona. -->
  <action label="kindle">
    <changeSpeed><speed>1.7 + 0.9 * $rank</speed><term>130</term></changeSpeed>
  </action>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="tip-muzzle-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="tip-muzzle"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tip-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. Each is given $4. -->
  <action label="next-muzzle-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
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

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle $2 degrees off its heading. -->
  <action label="own-ray-fan">
    <fire><direction type="relative">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="ray"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="ray"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
