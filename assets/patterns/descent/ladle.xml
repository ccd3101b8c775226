<?xml version="1.0"?>
<!-- A ladle slops its light over the brim in three nested arcs. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="slop"><param>170 + 20 * $rand</param></actionRef>
    <wait>150 - 120 * $rank + 30 * $rank * $rank</wait>
  </action>

  <!-- $1 is the way that it tips. -->
  <action label="slop">
    <actionRef label="drop-fan">
      <param>3 + 8 * $rank + 4 * $rank * $rank</param>
      <param>$1</param>
      <param>150</param>
      <param>1.6 + 0.6 * $rank</param>
    </actionRef>
    <actionRef label="drop-fan">
      <param>3 + 8 * $rank + 4 * $rank * $rank</param>
      <param>$1</param>
      <param>136</param>
      <param>1.4 + 0.6 * $rank</param>
    </actionRef>
    <actionRef label="drop-fan">
      <param>3 + 8 * $rank + 4 * $rank * $rank</param>
      <param>$1</param>
      <param>122</param>
      <param>1.2 + 0.6 * $rank</param>
    </actionRef>
  </action>

  <!-- A fan of $1 with speed $4, $3 degrees wide, its middle at $2 degrees. -->
  <action label="drop-fan">
    <fire><direction type="absolute">$2 - $3 / 2</direction><speed>$4</speed><bulletRef label="drop"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$3 / ($1 - $1 % 1 - 1)</direction>
          <speed>$4</speed>
          <bulletRef label="drop"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="drop"/>
</bulletml>
