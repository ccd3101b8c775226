<?xml version="1.0"?>
<!-- Intake: light winds into the pump in a whirlpool, and ash is blown out through it. A muzzle or post takes
     one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-whirl">
    <actionRef label="whirl"><param>0</param></actionRef>
  </action>

  <action label="whirl">
    <actionRef label="post-ring"><param>10 + 10 * $rank</param><param>$1</param><param>215</param></actionRef>
    <wait>7 - 2 * $rank</wait>
    <actionRef label="whirl"><param>$1 - 4.3</param></actionRef>
  </action>

  <action label="top-ash">
    <actionRef label="ash"><param>0</param></actionRef>
  </action>

  <action label="ash">
    <wait>50 - 30 * $rank</wait>
    <actionRef label="muzzle-ring"><param>11 + 35 * $rank</param><param>$1</param><param>92</param></actionRef>
    <actionRef label="ash"><param>$1 + 7</param></actionRef>
  </action>

  <bullet label="post">
    <action>
      <fire><direction type="relative">122</direction><speed>0.2</speed><bulletRef label="light"/></fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It starts slowly, so that a ship can leave. -->
  <bullet label="light">
    <action>
      <changeDirection><direction type="sequence">0.42</direction><term>170</term></changeDirection>
      <changeSpeed><speed>2</speed><term>170</term></changeSpeed>
      <wait>170</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.3 + 0.8 * $rank</speed>
        <bulletRef label="ash"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="post-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="post"/>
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

  <bullet label="ash"/>
</bulletml>
