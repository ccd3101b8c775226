<?xml version="1.0"?>
<!-- A crawler sprays across the shaft from its wall, in a fan that lifts as it goes. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="shot-fan">
      <param>2 + 4 * $rank</param>
      <param>150</param>
      <param>44</param>
      <param>1.5 + 0.9 * $rank</param>
    </actionRef>
    <wait>12</wait>
    <actionRef label="shot-fan">
      <param>2 + 4 * $rank</param>
      <param>141</param>
      <param>44</param>
      <param>1.5 + 0.9 * $rank</param>
    </actionRef>
    <wait>12</wait>
    <actionRef label="shot-fan">
      <param>2 + 4 * $rank</param>
      <param>132</param>
      <param>44</param>
      <param>1.5 + 0.9 * $rank</param>
    </actionRef>
    <wait>12</wait>
    <wait>150 - 90 * $rank</wait>
  </action>

  <!-- A fan of $1 with speed $4, $3 degrees wide, its middle at $2 degrees. -->
  <action label="shot-fan">
    <fire><direction type="absolute">$2 - $3 / 2</direction><speed>$4</speed><bulletRef label="shot"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$3 / ($1 - $1 % 1 - 1)</direction>
          <speed>$4</speed>
          <bulletRef label="shot"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="shot"/>
</bulletml>
