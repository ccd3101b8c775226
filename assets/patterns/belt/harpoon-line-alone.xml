<?xml version="1.0"?>
<!-- Harpoon Line, for one: the stream lasts while the shield is up, and the shield's cycle is 240 ticks. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>8</times>
      <action>
        <actionRef label="harpoon-fan"><param>3</param><param>1.2</param><param>0</param></actionRef>
        <wait>12</wait>
      </action>
    </repeat>
    <wait>144</wait>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is $3 degrees off the aim. -->
  <action label="harpoon-fan">
    <fire>
      <direction type="aim">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>2 + 1 * $rank</speed>
      <bulletRef label="harpoon"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>2 + 1 * $rank</speed><bulletRef label="harpoon"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="harpoon"/>
</bulletml>
