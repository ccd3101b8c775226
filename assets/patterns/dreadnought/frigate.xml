<?xml version="1.0"?>
<!-- A frigate's fans, for the ship that its shield faces. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3 + 2.4 * $rank</times>
      <action>
        <actionRef label="shot-fan">
          <param>4 + 2.4 * $rank</param>
          <param>20 - 4 * $rank</param>
          <param>0</param>
          <param>1.8 + 0.6 * $rank</param>
        </actionRef>
        <wait>5</wait>
      </action>
    </repeat>
    <wait>90 - 40 * $rank</wait>
  </action>

  <!-- A fan of $1 at speed $4, $2 degrees apart, whose middle is $3 degrees off the aim. -->
  <action label="shot-fan">
    <fire>
      <direction type="aim">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>$4</speed>
      <bulletRef label="shot"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="shot"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="shot"/>
</bulletml>
