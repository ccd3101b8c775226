<?xml version="1.0"?>
<!-- Drop Tanks, for two: a cone too thick to dodge, in the colour of the ship that must fly up it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="fuel-fan">
      <param>8 + 5 * $rank</param>
      <param>4.6 - 1.7 * $rank</param>
      <param>184 + 3 * $rand</param>
    </actionRef>
    <wait>10 - 5 * $rank</wait>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is at $3 degrees. -->
  <action label="fuel-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>2.4 + 0.8 * $rank</speed>
      <bulletRef label="fuel"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>2.4 + 0.8 * $rank</speed><bulletRef label="fuel"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="fuel"/>
</bulletml>
