<?xml version="1.0"?>
<!-- Ball Lightning: globes drift out to each side, and swell into balls of sparks that spin and burn out. Only the
     outer shells reach the ships. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">110 + 30 * $rand</direction>
      <speed>4.2</speed>
      <bulletRef label="globe"><param>1</param></bulletRef>
    </fire>
    <wait>80 - 32 * $rank</wait>
    <fire>
      <direction type="absolute">250 - 30 * $rand</direction>
      <speed>4.2</speed>
      <bulletRef label="globe"><param>-1</param></bulletRef>
    </fire>
    <wait>80 - 32 * $rank</wait>
  </action>

  <!-- It spins the way of $1. -->
  <bullet label="globe">
    <action>
      <changeSpeed><speed>0.1</speed><term>70</term></changeSpeed>
      <wait>70</wait>
      <actionRef label="shell"><param>14 + 22 * $rank</param><param>1.3 + 0.6 * $rank</param></actionRef>
      <actionRef label="shell"><param>14 + 22 * $rank</param><param>1.1 + 0.5 * $rank</param></actionRef>
      <repeat>
        <times>7</times>
        <action>
          <actionRef label="sparks"><param>$1</param></actionRef>
          <wait>13</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 at speed $2. -->
  <action label="shell">
    <fire>
      <direction type="sequence">180 / $1 + 360 / ($1 - $1 % 1)</direction>
      <speed>$2</speed>
      <bulletRef label="ray"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><speed>$2</speed><bulletRef label="ray"/></fire>
      </action>
    </repeat>
  </action>

  <action label="sparks">
    <fire>
      <direction type="sequence">5 + 16.364</direction>
      <speed>1.3</speed>
      <bulletRef label="spark"><param>$1</param></bulletRef>
    </fire>
    <repeat>
      <times>21</times>
      <action>
        <fire>
          <direction type="sequence">16.364</direction>
          <speed>1.3</speed>
          <bulletRef label="spark"><param>$1</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spark">
    <action>
      <changeDirection><direction type="relative">$1 * 110</direction><term>90</term></changeDirection>
      <wait>88</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="ray"/>
</bulletml>
