<?xml version="1.0"?>
<!-- Harpoon Line, for one: the stream lasts while the shield is up, and the shield's cycle is 240 ticks.
     -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>12</times>
      <action>
        <actionRef label="harpoon-fan">
          <param>1</param>
          <param>1.5</param>
          <param>0</param>
          <param>2 + 2.4 * $rank</param>
        </actionRef>
        <wait>8</wait>
      </action>
    </repeat>
    <wait>144</wait>
  </action>

  <!-- One bullet at $3 degrees off the aim and $1 to each side, $2 degrees apart, at speed $4. -->
  <action label="harpoon-fan">
    <fire>
      <direction type="aim">$3 - $2 * ($1 - $1 % 1)</direction>
      <speed>$4</speed>
      <bulletRef label="harpoon"/>
    </fire>
    <repeat>
      <times>2 * ($1 - $1 % 1)</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="harpoon"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="harpoon"/>
</bulletml>
