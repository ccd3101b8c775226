<?xml version="1.0"?>
<!-- Trellis: laths of one ship's colour lean in from a corner. The two colours cross in a lattice, of which
     each ship need read only half. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="laths"><param>130</param></actionRef>
    <actionRef label="laths"><param>136</param></actionRef>
  </action>

  <!-- A fan of laths round $1 degrees. -->
  <action label="laths">
    <repeat>
      <times>7 + 7 * $rank</times>
      <action>
        <actionRef label="lath-fan">
          <param>9</param>
          <param>12</param>
          <param>$1</param>
          <param>1.4 + 0.5 * $rank</param>
        </actionRef>
        <wait>4</wait>
      </action>
    </repeat>
    <wait>30 - 20 * $rank</wait>
  </action>

  <!-- A fan of $1 at speed $4, $2 degrees apart, whose middle is $3 degrees from straight up. -->
  <action label="lath-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>$4</speed>
      <bulletRef label="lath"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="lath"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="lath"/>
</bulletml>
