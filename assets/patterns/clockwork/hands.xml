<?xml version="1.0"?>
<!-- Hands of the Hour: hands grow across the dial, and tick round. Move with them, or let one pass by
     lining up with a gap between its beads. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="dial">
      <param>1</param>
      <param>50 + 32 * $rand</param>
      <param>7 + 17 * $rank - (7 + 17 * $rank) % 1</param>
    </actionRef>
    <actionRef label="dial">
      <param>-1</param>
      <param>50 + 32 * $rand</param>
      <param>7 + 17 * $rank - (7 + 17 * $rank) % 1</param>
    </actionRef>
  </action>

  <!-- $3 hands that turn one way, $1. Their first bead is $2 pixels out. -->
  <action label="dial">
    <fire><direction type="absolute">180 - $1 * 20</direction><speed>3</speed><bulletRef label="pin"/></fire>
    <repeat>
      <times>$3</times>
      <action>
        <fire><direction type="sequence">360 / $3</direction><speed>3</speed><bulletRef label="pin"/></fire>
        <actionRef label="beads"><param>$1</param><param>$2</param></actionRef>
        <actionRef label="beads"><param>$1</param><param>$2 + 128</param></actionRef>
        <actionRef label="beads"><param>$1</param><param>$2 + 256</param></actionRef>
        <actionRef label="beads"><param>$1</param><param>$2 + 384</param></actionRef>
      </action>
    </repeat>
    <wait>340 - 70 * $rank</wait>
  </action>

  <!-- Four beads, from $2 pixels out. -->
  <action label="beads">
    <fire>
      <direction type="sequence">0</direction>
      <speed>$2 / 60</speed>
      <bulletRef label="bead"><param>$1</param><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">0</direction>
      <speed>($2 + 32) / 60</speed>
      <bulletRef label="bead"><param>$1</param><param>$2 + 32</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">0</direction>
      <speed>($2 + 64) / 60</speed>
      <bulletRef label="bead"><param>$1</param><param>$2 + 64</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">0</direction>
      <speed>($2 + 96) / 60</speed>
      <bulletRef label="tip"><param>$1</param><param>$2 + 96</param></bulletRef>
    </fire>
  </action>

  <bullet label="bead">
    <action>
      <actionRef label="tick"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bullet>

  <bullet label="tip">
    <action>
      <actionRef label="tick"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bullet>

  <!-- It slows to rest $2 pixels out, makes five steps of six degrees, and leaves outwards. -->
  <action label="tick">
    <changeSpeed><speed>0.02</speed><term>120</term></changeSpeed>
    <wait>122</wait>
    <changeDirection><direction type="relative">$1 * 87</direction><term>1</term></changeDirection>
    <wait>18</wait>
    <repeat>
      <times>5</times>
      <action>
        <changeDirection><direction type="relative">$1 * 6</direction><term>1</term></changeDirection>
        <changeSpeed><speed>$2 / 140</speed><term>1</term></changeSpeed>
        <wait>2</wait>
        <changeSpeed><speed>0.02</speed><term>26</term></changeSpeed>
        <wait>38</wait>
      </action>
    </repeat>
    <changeDirection><direction type="relative">-$1 * 60</direction><term>1</term></changeDirection>
    <wait>2</wait>
    <changeSpeed><speed>2.4</speed><term>70</term></changeSpeed>
  </action>

  <bullet label="pin"/>
</bulletml>
