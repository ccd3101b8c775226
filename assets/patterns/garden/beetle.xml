<?xml version="1.0"?>
<!-- A beetle's shot, which splits into a fan on its way. It aims at the ship that its shield faces. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>2.2 + $rank</speed><bulletRef label="egg"/></fire>
    <wait>80 - 52 * $rank</wait>
  </action>

  <bullet label="egg">
    <action>
      <changeSpeed><speed>1</speed><term>40</term></changeSpeed>
      <wait>40</wait>
      <actionRef label="grub-fan">
        <param>1 + 3.4 * $rank</param>
        <param>26 - 8 * $rank</param>
        <param>0</param>
        <param>1.7 + 1.3 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- One bullet at $3 degrees off its parent's course and $1 to each side, $2 degrees apart, at speed $4.
       -->
  <action label="grub-fan">
    <fire>
      <direction type="relative">$3 - $2 * ($1 - $1 % 1)</direction>
      <speed>$4</speed>
      <bulletRef label="grub"/>
    </fire>
    <repeat>
      <times>2 * ($1 - $1 % 1)</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="grub"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="grub"/>
</bulletml>
