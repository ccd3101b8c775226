<?xml version="1.0"?>
<!-- A pendulum drops its weights at fixed angles, so its swing draws waves. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>5 + 7 * $rank</times>
      <action>
        <actionRef label="weight-fan">
          <param>1 + 1.6 * $rank</param>
          <param>42 - 14 * $rank</param>
          <param>180</param>
          <param>1.5 + $rank</param>
        </actionRef>
        <wait>10 - 5 * $rank</wait>
      </action>
    </repeat>
    <wait>50 - 30 * $rank</wait>
  </action>

  <!-- One bullet at $3 degrees and $1 to each side, $2 degrees apart, at speed $4. -->
  <action label="weight-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1)</direction>
      <speed>$4</speed>
      <bulletRef label="weight"/>
    </fire>
    <repeat>
      <times>2 * ($1 - $1 % 1)</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="weight"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="weight"/>
</bulletml>
