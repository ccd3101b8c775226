<?xml version="1.0"?>
<!-- Cross-Pollination: a core puffs rings of pollen. The two cores' rings cross, and each ship dodges only one set.
     -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="puff"><param>22 + 32 * $rank</param></actionRef>
        <wait>38 - 16 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1, set between the last. -->
  <action label="puff">
    <fire>
      <direction type="sequence">170 / $1 + 360 / ($1 - $1 % 1)</direction>
      <speed>64</speed>
      <bulletRef label="anther"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>64</speed>
          <bulletRef label="anther"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="anther">
    <action>
      <fire><direction type="relative">0</direction><speed>1.2 + 0.6 * $rank</speed><bulletRef label="grain"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="grain"/>
</bulletml>
