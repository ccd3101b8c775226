<?xml version="1.0"?>
<!-- Rolls of thunder: open rings, each turned from the last, that fill the field behind a sharper threat. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>66 - 38 * $rank</wait>
    <actionRef label="roll-ring"><param>16 + 32 * $rank</param></actionRef>
  </action>

  <!-- A ring of $1. -->
  <action label="roll-ring">
    <fire>
      <direction type="sequence">20 * $rand + 360 / ($1 - $1 % 1)</direction>
      <speed>90</speed>
      <bulletRef label="muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>90</speed>
          <bulletRef label="muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1.2 + 0.6 * $rank</speed><bulletRef label="roll"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="roll"/>
</bulletml>
