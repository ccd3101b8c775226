<?xml version="1.0"?>
<!-- Harpoon Line, for two: a stream that the nearer ship leads away from its partner, with a break to slip back
     through. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>9 + 9 * $rank</times>
      <action>
        <actionRef label="harpoon-fan"><param>3</param><param>1.2</param><param>0</param></actionRef>
        <wait>15.5 - 7 * $rank</wait>
      </action>
    </repeat>
    <wait>60</wait>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is $3 degrees off the aim. -->
  <action label="harpoon-fan">
    <fire>
      <direction type="aim">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>2 + 0.8 * $rank</speed>
      <bulletRef label="harpoon"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>2 + 0.8 * $rank</speed><bulletRef label="harpoon"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="harpoon"/>
</bulletml>
