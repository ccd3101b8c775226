<?xml version="1.0"?>
<!-- The Dredger's furnace breathes plain rings behind its drills. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>130 - 60 * $rank</wait>
    <actionRef label="ring"><param>14 + 16 * $rank</param></actionRef>
  </action>

  <!-- A ring of $1. -->
  <action label="ring">
    <fire>
      <direction type="sequence">20 * $rand + 360 / ($1 - $1 % 1)</direction>
      <speed>64</speed>
      <bulletRef label="muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>64</speed>
          <bulletRef label="muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1.1 + 0.5 * $rank</speed><bulletRef label="puff"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="puff"/>
</bulletml>
