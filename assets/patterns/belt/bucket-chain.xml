<?xml version="1.0"?>
<!-- Bucket Chain: the lesson in streaming. Drift away from the aimed chain, and turn back in its pause. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-chain">
    <repeat>
      <times>7 + 17 * $rank</times>
      <action>
        <fire><direction type="aim">0</direction><speed>1.9 + 2.3 * $rank</speed><bulletRef label="bucket"/></fire>
        <wait>16 - 11 * $rank</wait>
      </action>
    </repeat>
    <wait>70 - 35 * $rank</wait>
  </action>

  <action label="top-gravel">
    <actionRef label="scoop"><param>1</param></actionRef>
    <actionRef label="scoop"><param>-1</param></actionRef>
  </action>

  <!-- Rings that lean one way, $1. -->
  <action label="scoop">
    <actionRef label="gravel-ring">
      <param>12 + 32 * $rank</param>
      <param>360 * $rand</param>
      <param>1.3 + 0.8 * $rank</param>
    </actionRef>
    <repeat>
      <times>1 + 3.4 * $rank</times>
      <action>
        <wait>7</wait>
        <actionRef label="sequence-gravel-ring">
          <param>12 + 32 * $rank</param>
          <param>$1 * 1.2</param>
          <param>1.3 + 0.8 * $rank</param>
        </actionRef>
      </action>
    </repeat>
    <wait>80 - 35 * $rank</wait>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="gravel-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="gravel"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="gravel"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="sequence-gravel-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="gravel"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="gravel"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="bucket"/>
  <bullet label="gravel"/>
</bulletml>
