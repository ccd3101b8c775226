<?xml version="1.0"?>
<!-- Relief Valves: one valve blows a widening plume at its own ship, and rests while the other blows. Steam
     curls from both. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-plume">
    <fire><direction type="aim">0</direction><speed>2.4 + 0.6 * $rank</speed><bulletRef label="head"/></fire>
    <repeat>
      <times>8 + 14 * $rank</times>
      <action>
        <wait>3 - 1.6 * $rank</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed>2.3 + 0.6 * $rank - 0.5 * $rand</speed>
          <bulletRef label="plume"/>
        </fire>
      </action>
    </repeat>
    <wait>10</wait>
    <wait>100 - 30 * $rank</wait>
  </action>

  <action label="top-steam">
    <repeat>
      <times>2</times>
      <action>
        <actionRef label="next-steam-ring">
          <param>4 + 2.6 * $rank + 2.6 * $rank * $rank</param>
          <param>17</param>
          <param>1.6 + 0.5 * $rank</param>
        </actionRef>
        <repeat>
          <times>8 + 8 * $rank</times>
          <action>
            <wait>4 - 1.4 * $rank</wait>
            <actionRef label="next-steam-ring">
              <param>4 + 2.6 * $rank + 2.6 * $rank * $rank</param>
              <param>0.7</param>
              <param>1.6 + 0.5 * $rank</param>
            </actionRef>
          </action>
        </repeat>
        <wait>34 - 14 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. -->
  <action label="next-steam-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="steam"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="steam"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="head"/>
  <bullet label="plume"/>
  <bullet label="steam"/>
</bulletml>
