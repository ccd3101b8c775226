<?xml version="1.0"?>
<!-- A slab's fire goes straight down, which leaves its sides free for the tether. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3 + 4 * $rank</times>
      <action>
        <actionRef label="drip-fan"><param>2</param><param>14</param><param>180</param></actionRef>
        <wait>6</wait>
      </action>
    </repeat>
    <wait>100 - 40 * $rank</wait>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is at $3 degrees. -->
  <action label="drip-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>1.6 + 0.7 * $rank</speed>
      <bulletRef label="drip"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>1.6 + 0.7 * $rank</speed><bulletRef label="drip"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="drip"/>
</bulletml>
