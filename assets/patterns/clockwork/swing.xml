<?xml version="1.0"?>
<!-- The Long Swing: eleven pendulums, each a little quicker than the last, swing out of step and into it
     again. Their strings wear through, and the bobs fall. A muzzle or post takes one long step, fires there
     and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-strings">
    <actionRef label="strings"><param>0</param></actionRef>
  </action>

  <!-- $1 is the time, in swings of the slowest. -->
  <action label="strings">
    <actionRef label="string"><param>70</param><param>$1 * 1 % 1</param></actionRef>
    <actionRef label="string"><param>92</param><param>$1 * 1.04 % 1</param></actionRef>
    <actionRef label="string"><param>114</param><param>$1 * 1.08 % 1</param></actionRef>
    <actionRef label="string"><param>136</param><param>$1 * 1.12 % 1</param></actionRef>
    <actionRef label="string"><param>158</param><param>$1 * 1.16 % 1</param></actionRef>
    <actionRef label="string"><param>180</param><param>$1 * 1.2 % 1</param></actionRef>
    <actionRef label="string"><param>202</param><param>$1 * 1.24 % 1</param></actionRef>
    <actionRef label="string"><param>224</param><param>$1 * 1.28 % 1</param></actionRef>
    <actionRef label="string"><param>246</param><param>$1 * 1.32 % 1</param></actionRef>
    <actionRef label="string"><param>268</param><param>$1 * 1.36 % 1</param></actionRef>
    <actionRef label="string"><param>290</param><param>$1 * 1.4 % 1</param></actionRef>
    <wait>7</wait>
    <actionRef label="strings"><param>$1 + 7 / 200</param></actionRef>
  </action>

  <action label="top-bobs">
    <actionRef label="bobs"><param>0</param></actionRef>
  </action>

  <action label="bobs">
    <actionRef label="bob"><param>70</param><param>$1 * 1 % 1</param></actionRef>
    <actionRef label="bob"><param>92</param><param>$1 * 1.04 % 1</param></actionRef>
    <actionRef label="bob"><param>114</param><param>$1 * 1.08 % 1</param></actionRef>
    <actionRef label="bob"><param>136</param><param>$1 * 1.12 % 1</param></actionRef>
    <actionRef label="bob"><param>158</param><param>$1 * 1.16 % 1</param></actionRef>
    <actionRef label="bob"><param>180</param><param>$1 * 1.2 % 1</param></actionRef>
    <actionRef label="bob"><param>202</param><param>$1 * 1.24 % 1</param></actionRef>
    <actionRef label="bob"><param>224</param><param>$1 * 1.28 % 1</param></actionRef>
    <actionRef label="bob"><param>246</param><param>$1 * 1.32 % 1</param></actionRef>
    <actionRef label="bob"><param>268</param><param>$1 * 1.36 % 1</param></actionRef>
    <actionRef label="bob"><param>290</param><param>$1 * 1.4 % 1</param></actionRef>
    <wait>7 * (8 - 6 * $rank - (8 - 6 * $rank) % 1)</wait>
    <actionRef label="bobs"><param>$1 + 7 / 200 * (8 - 6 * $rank - (8 - 6 * $rank) % 1)</param></actionRef>
  </action>

  <!-- It hangs at $1 degrees, and is $2 of the way through a swing. The cubic is close to a sine. -->
  <action label="string">
    <fire>
      <direction type="absolute">$1 + 130 * $2 * (1 - $2) * (1 - 2 * $2)</direction>
      <speed>76</speed>
      <bulletRef label="muzzle"/>
    </fire>
  </action>

  <action label="bob">
    <fire>
      <direction type="absolute">$1 + 130 * $2 * (1 - $2) * (1 - 2 * $2)</direction>
      <speed>76</speed>
      <bulletRef label="bob-muzzle"/>
    </fire>
  </action>

  <bullet label="muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1.6</speed><bulletRef label="string"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="bob-muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1.6</speed><bulletRef label="bob"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="string">
    <action>
      <wait>155 - 50 / (1 + 20 * $rank)</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="bob"/>
</bulletml>
