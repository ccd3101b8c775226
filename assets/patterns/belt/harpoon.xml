<?xml version="1.0"?>
<!-- Harpoon Line, for two: an unbroken stream that the nearer ship leads away from its partner. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>10 + 26 * $rank</times>
      <action>
        <actionRef label="harpoon-fan">
          <param>1</param>
          <param>1.5</param>
          <param>0</param>
          <param>2 + 2.4 * $rank</param>
        </actionRef>
        <wait>16 - 11 * $rank</wait>
      </action>
    </repeat>
    <!-- A break to slip back through. -->
    <wait>36</wait>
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
