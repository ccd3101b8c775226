<?xml version="1.0"?>
<!-- Full Steam: a boiler blows off in puffs, which swing from side to side. Each is solid, and the gaps between
     them are wide. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="puff"><param>205</param></actionRef>
    <actionRef label="puff"><param>180</param></actionRef>
    <actionRef label="puff"><param>155</param></actionRef>
    <actionRef label="puff"><param>192</param></actionRef>
    <actionRef label="puff"><param>168</param></actionRef>
  </action>

  <!-- A cloud that leaves at $1 degrees. -->
  <action label="puff">
    <actionRef label="steam-fan">
      <param>2 + 2.4 * $rank</param>
      <param>1.7</param>
      <param>$1</param>
      <param>1.72 + 0.5 * $rank</param>
    </actionRef>
    <actionRef label="steam-fan">
      <param>4 + 2.4 * $rank</param>
      <param>1.7</param>
      <param>$1</param>
      <param>1.66 + 0.5 * $rank</param>
    </actionRef>
    <actionRef label="steam-fan">
      <param>5 + 2.4 * $rank</param>
      <param>1.7</param>
      <param>$1</param>
      <param>1.6 + 0.5 * $rank</param>
    </actionRef>
    <actionRef label="steam-fan">
      <param>4 + 2.4 * $rank</param>
      <param>1.7</param>
      <param>$1</param>
      <param>1.54 + 0.5 * $rank</param>
    </actionRef>
    <actionRef label="steam-fan">
      <param>2 + 2.4 * $rank</param>
      <param>1.7</param>
      <param>$1</param>
      <param>1.48 + 0.5 * $rank</param>
    </actionRef>
    <wait>58 - 32 * $rank</wait>
  </action>

  <!-- A fan of $1 at speed $4, $2 degrees apart, whose middle is $3 degrees from straight up. -->
  <action label="steam-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>$4</speed>
      <bulletRef label="steam"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="steam"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="steam"/>
</bulletml>
