<?xml version="1.0"?>
<!-- Broadside: a battery walks its fan to and fro. Two of them weave a net of drifting diamonds. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="walk"><param>1</param></actionRef>
    <actionRef label="walk"><param>-1</param></actionRef>
  </action>

  <!-- Twelve fans, which step the way of $1. -->
  <action label="walk">
    <fire>
      <direction type="absolute">180 - $1 * 18 + 60</direction>
      <speed>1.3 + 0.6 * $rank</speed>
      <bulletRef label="shot"/>
    </fire>
    <repeat>
      <times>12</times>
      <action>
        <actionRef label="shot-fan"><param>4.2 + 3.2 * $rank</param><param>$1 * 3</param></actionRef>
        <wait>27 - 10 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 gaps over 120 degrees, turned $2 degrees from the last. -->
  <action label="shot-fan">
    <fire>
      <direction type="sequence">$2 - 120</direction>
      <speed>1.3 + 0.6 * $rank</speed>
      <bulletRef label="shot"/>
    </fire>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">120 / ($1 - $1 % 1)</direction>
          <speed>1.3 + 0.6 * $rank</speed>
          <bulletRef label="shot"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="shot"/>
</bulletml>
