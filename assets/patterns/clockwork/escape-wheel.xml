<?xml version="1.0"?>
<!-- Tick, Tock: ticks are one ship's colour and tocks the other's. Each is thick on one side, so take the side
     that is yours. After four of each they change over. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="bar"><param>90</param></actionRef>
    <actionRef label="bar"><param>270</param></actionRef>
  </action>

  <!-- The ticks are thick towards $1 degrees. -->
  <action label="bar">
    <repeat>
      <times>4</times>
      <action>
        <actionRef label="tick-muzzle-fan">
          <param>16 + 22 * $rank + 14 * $rank * $rank</param>
          <param>$1 + 4 * $rand - 2</param>
          <param>64</param>
          <param>176</param>
        </actionRef>
        <actionRef label="tick-muzzle-fan">
          <param>6 + 8 * $rank</param>
          <param>$1 + 4 * $rand - 2 + 176 + 8 * $rand</param>
          <param>64</param>
          <param>160</param>
        </actionRef>
        <wait>42</wait>
        <actionRef label="tock-muzzle-fan">
          <param>16 + 22 * $rank + 14 * $rank * $rank</param>
          <param>4 * $rand - 2 - $1</param>
          <param>64</param>
          <param>176</param>
        </actionRef>
        <actionRef label="tock-muzzle-fan">
          <param>6 + 8 * $rank</param>
          <param>4 * $rand - 2 - $1 + 176 + 8 * $rand</param>
          <param>64</param>
          <param>160</param>
        </actionRef>
        <wait>42</wait>
      </action>
    </repeat>
    <wait>42</wait>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="tick-muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1</speed><bulletRef label="tick"/></fire>
      <fire><direction type="relative">0</direction><speed>0.2</speed><bulletRef label="tick-tail"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="tock-muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1</speed><bulletRef label="tock"/></fire>
      <fire><direction type="relative">0</direction><speed>0.2</speed><bulletRef label="tock-tail"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="tick">
    <action>
      <actionRef label="march"/>
    </action>
  </bullet>

  <bullet label="tock">
    <action>
      <actionRef label="march"/>
    </action>
  </bullet>

  <bullet label="tick-tail">
    <action>
      <wait>4</wait>
      <actionRef label="march"/>
    </action>
  </bullet>

  <bullet label="tock-tail">
    <action>
      <wait>4</wait>
      <actionRef label="march"/>
    </action>
  </bullet>

  <!-- A stride on each beat, and a slow step before the next. -->
  <action label="march">
    <repeat>
      <times>16</times>
      <action>
        <changeSpeed><speed>2.3 + 0.6 * $rank</speed><term>8</term></changeSpeed>
        <wait>14</wait>
        <changeSpeed><speed>1.2</speed><term>14</term></changeSpeed>
        <wait>28</wait>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle at $2 degrees. -->
  <action label="tick-muzzle-fan">
    <fire>
      <direction type="absolute">$2 - $4 / 2</direction>
      <speed>$3</speed>
      <bulletRef label="tick-muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tick-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle at $2 degrees. -->
  <action label="tock-muzzle-fan">
    <fire>
      <direction type="absolute">$2 - $4 / 2</direction>
      <speed>$3</speed>
      <bulletRef label="tock-muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tock-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
