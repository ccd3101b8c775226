<?xml version="1.0"?>
<!-- St Elmo's Fire: a core throws a spiral of flames. The two cores turn against each other. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="flame-ring"><param>3 + 4.2 * $rank</param></actionRef>
        <wait>13 - 6 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1. -->
  <action label="flame-ring">
    <fire>
      <direction type="sequence">-7.3 + 360 / ($1 - $1 % 1)</direction>
      <speed>70</speed>
      <bulletRef label="muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>70</speed>
          <bulletRef label="muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1.3 + 0.6 * $rank</speed><bulletRef label="flame"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="flame"/>
</bulletml>
