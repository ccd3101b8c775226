<?xml version="1.0"?>
<!-- Give Back the Light: all that the pump took pours out, and falls in six great ropes. They breathe in and
     out; cross where they break. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="gush"><param>1.3</param></actionRef>
    <actionRef label="gush"><param>1.7</param></actionRef>
    <actionRef label="gush"><param>2.1</param></actionRef>
    <actionRef label="gush"><param>2.4</param></actionRef>
    <actionRef label="gush"><param>2.1</param></actionRef>
    <actionRef label="gush"><param>1.7</param></actionRef>
  </action>

  <!-- $1 is how hard it throws. -->
  <action label="gush">
    <repeat>
      <times>14 + 22 * $rank</times>
      <action>
        <actionRef label="jets"><param>$1</param><param>1</param></actionRef>
        <actionRef label="jets"><param>$1</param><param>-1</param></actionRef>
        <wait>3.6 - 2.2 * $rank</wait>
      </action>
    </repeat>
    <wait>40 - 16 * $rank</wait>
  </action>

  <!-- $2 is the side. A jet above the cage lands in the same rope as its fellow below. -->
  <action label="jets">
    <fire>
      <direction type="absolute">$2 * 168.5</direction>
      <speed>80</speed>
      <bulletRef label="muzzle"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$2 * 143.1</direction>
      <speed>80</speed>
      <bulletRef label="muzzle"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$2 * 101.5</direction>
      <speed>80</speed>
      <bulletRef label="muzzle"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$2 * 36.9</direction>
      <speed>80</speed>
      <bulletRef label="high-muzzle"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$2 * 78.5</direction>
      <speed>80</speed>
      <bulletRef label="high-muzzle"><param>$1</param></bulletRef>
    </fire>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="muzzle">
    <action>
      <repeat>
        <times>1 + 2.4 * $rank</times>
        <action>
          <fire>
            <direction type="relative">(1 + 6 * $rank) * ($rand - 0.5)</direction>
            <speed>$1 + 0.08 * $rand</speed>
            <bulletRef label="light"/>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="high-muzzle">
    <action>
      <repeat>
        <times>2 + 2 * $rank</times>
        <action>
          <fire>
            <direction type="relative">(1 + 6 * $rank) * ($rand - 0.5)</direction>
            <speed>$1 + 0.08 * $rand</speed>
            <bulletRef label="spray"/>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="light">
    <action>
      <changeSpeed><speed>0</speed><term>130</term></changeSpeed>
      <accel><horizontal>0</horizontal><vertical>1.7 + 0.9 * $rank</vertical><term>130</term></accel>
    </action>
  </bullet>

  <bullet label="spray">
    <action>
      <changeSpeed><speed>0</speed><term>130</term></changeSpeed>
      <accel><horizontal>0</horizontal><vertical>1.7 + 0.9 * $rank</vertical><term>200</term></accel>
    </action>
  </bullet>
</bulletml>
