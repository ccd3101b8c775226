<?xml version="1.0"?>
<!-- Ball Lightning: globes drift out to each side, hang, and burst into rings of rays. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">105 + 35 * $rand</direction><speed>4.2</speed><bulletRef label="globe"/></fire>
    <wait>75 - 30 * $rank</wait>
    <fire><direction type="absolute">255 - 35 * $rand</direction><speed>4.2</speed><bulletRef label="globe"/></fire>
    <wait>75 - 30 * $rank</wait>
  </action>

  <bullet label="globe">
    <action>
      <changeSpeed><speed>0.1</speed><term>70</term></changeSpeed>
      <wait>75</wait>
      <actionRef label="ray-ring"><param>14 + 10 * $rank</param><param>360 * $rand</param></actionRef>
      <repeat>
        <times>3 + 4 * $rank</times>
        <action>
          <wait>7</wait>
          <actionRef label="ray-ring"><param>14 + 10 * $rank</param><param>0</param></actionRef>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1, turned $2 degrees from the last. -->
  <action label="ray-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>1.2 + 1.1 * $rank</speed>
      <bulletRef label="ray"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>1.2 + 1.1 * $rank</speed>
          <bulletRef label="ray"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="ray"/>
</bulletml>
