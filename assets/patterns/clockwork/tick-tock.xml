<?xml version="1.0"?>
<!-- Tick, Tock: every bullet moves on the tick and rests on the tock. Find the gap while they rest. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="tick-ring">
      <param>14 + 62 * $rank</param>
      <param>0</param>
      <param>3.6 + 1.4 * $rank</param>
    </actionRef>
    <wait>40</wait>
    <actionRef label="tock-ring">
      <param>14 + 62 * $rank</param>
      <param>360 * $rand</param>
      <param>3.6 + 1.4 * $rank</param>
    </actionRef>
    <wait>40</wait>
    <actionRef label="hour-ring">
      <param>6 + 14 * $rank</param>
      <param>360 * $rand</param>
      <param>3.6 + 1.4 * $rank</param>
    </actionRef>
    <wait>40</wait>
  </action>

  <bullet label="hour">
    <action>
      <actionRef label="march"/>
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

  <action label="march">
    <repeat>
      <times>14</times>
      <action>
        <changeSpeed><speed>0.02</speed><term>26</term></changeSpeed>
        <wait>39</wait>
        <changeSpeed><speed>3.6 + 1.4 * $rank</speed><term>1</term></changeSpeed>
        <wait>1</wait>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees off the aim, with speed $3. -->
  <action label="tick-ring">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="tick"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tick"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="tock-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="tock"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tock"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="hour-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="hour"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="hour"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
