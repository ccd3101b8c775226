<?xml version="1.0"?>
<!-- Each of Baily's beads is a turret, and fires a salvo straight down as it goes round. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>20 + 60 * $rand</wait>
    <repeat>
      <times>4 + 6 * $rank</times>
      <action>
        <actionRef label="shell-fan">
          <param>2</param>
          <param>180</param>
          <param>2 + 0.6 * $rank</param>
          <param>2</param>
        </actionRef>
        <wait>4 - 2 * $rank</wait>
      </action>
    </repeat>
    <wait>100 - 20 * $rank</wait>
  </action>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle at $2 degrees. -->
  <action label="shell-fan">
    <fire><direction type="absolute">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="shell"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="shell"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="shell"/>
</bulletml>
