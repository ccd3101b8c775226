<?xml version="1.0"?>
<!-- An outrider's core pours one ship's colour, so that each ship has its own core to sit under. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>5 + 5 * $rank</times>
      <action>
        <actionRef label="pour-fan"><param>4</param><param>9 - 1 * $rank</param><param>192</param></actionRef>
        <wait>9 - 4 * $rank</wait>
      </action>
    </repeat>
    <wait>60 - 20 * $rank</wait>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is at $3 degrees. -->
  <action label="pour-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>2 + 0.7 * $rank</speed>
      <bulletRef label="pour"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>2 + 0.7 * $rank</speed><bulletRef label="pour"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="pour"/>
</bulletml>
