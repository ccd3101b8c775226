<?xml version="1.0"?>
<!-- Drop Tanks, for one: the cone comes in strings, since one of the two is not the ship's colour. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>4 + 4 * $rank</times>
      <action>
        <actionRef label="fuel-fan"><param>4</param><param>12</param><param>184</param></actionRef>
        <wait>4</wait>
      </action>
    </repeat>
    <wait>40 - 14 * $rank</wait>
    <repeat>
      <times>4 + 4 * $rank</times>
      <action>
        <actionRef label="fuel-fan"><param>5</param><param>12</param><param>184</param></actionRef>
        <wait>4</wait>
      </action>
    </repeat>
    <wait>40 - 14 * $rank</wait>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is at $3 degrees. -->
  <action label="fuel-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>2 + 0.7 * $rank</speed>
      <bulletRef label="fuel"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>2 + 0.7 * $rank</speed><bulletRef label="fuel"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="fuel"/>
</bulletml>
