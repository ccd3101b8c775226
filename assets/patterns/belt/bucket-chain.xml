<?xml version="1.0"?>
<!-- Bucket Chain: the lesson in streaming. Drift away from the aimed chain, and turn back in its pause. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-chain">
    <repeat>
      <times>7 + 17 * $rank</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.2 + 2 * $rank</speed><bulletRef label="bucket"/></fire>
        <wait>16 - 11 * $rank</wait>
      </action>
    </repeat>
    <wait>70 - 35 * $rank</wait>
  </action>

  <action label="top-gravel">
    <wait>30</wait>
    <repeat>
      <times>2 + 3.4 * $rank</times>
      <action>
        <actionRef label="gravel-ring">
          <param>14 + 34 * $rank</param>
          <param>1.5</param>
          <param>1.3 + 0.8 * $rank</param>
        </actionRef>
        <wait>6</wait>
      </action>
    </repeat>
    <wait>80 - 45 * $rank</wait>
  </action>

  <!-- A ring of $1, starting $2 degrees on from the last, at speed $3. -->
  <action label="gravel-ring">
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
