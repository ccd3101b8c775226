<?xml version="1.0"?>
<!-- Broadside: a battery walks its fan to and fro. Two of them weave a net of drifting diamonds. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="salvo"><param>168</param></actionRef>
    <actionRef label="salvo"><param>176</param></actionRef>
    <actionRef label="salvo"><param>184</param></actionRef>
    <actionRef label="salvo"><param>192</param></actionRef>
    <actionRef label="salvo"><param>184</param></actionRef>
    <actionRef label="salvo"><param>176</param></actionRef>
  </action>

  <!-- Strings of shot about $1 degrees. -->
  <action label="salvo">
    <repeat>
      <times>4 + 5 * $rank</times>
      <action>
        <actionRef label="shot-fan">
          <param>5 + 5.4 * $rank</param>
          <param>26 - 9 * $rank</param>
          <param>$1</param>
        </actionRef>
        <wait>7.5 - 3 * $rank</wait>
      </action>
    </repeat>
    <wait>52 - 30 * $rank</wait>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is at $3 degrees. -->
  <action label="shot-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>1.4 + 0.7 * $rank</speed>
      <bulletRef label="shot"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>1.4 + 0.7 * $rank</speed><bulletRef label="shot"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="shot"/>
</bulletml>
