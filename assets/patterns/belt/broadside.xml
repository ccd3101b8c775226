<?xml version="1.0"?>
<!-- Broadside: a battery sweeps its fan to and fro. Two of them weave a net of drifting diamonds. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="shot-fan">
      <param>2 + 5.5 * $rank</param>
      <param>30 - 18 * $rank</param>
      <param>165</param>
      <param>1.4 + 1.3 * $rank</param>
    </actionRef>
    <actionRef label="sweep"><param>1</param></actionRef>
    <actionRef label="sweep"><param>-1</param></actionRef>
  </action>

  <!-- Bursts of three, turning clockwise if $1 is 1. -->
  <action label="sweep">
    <repeat>
      <times>4</times>
      <action>
        <repeat>
          <times>3</times>
          <action>
            <wait>5</wait>
            <actionRef label="sequence-shot-fan">
              <param>2 + 5.5 * $rank</param>
              <param>30 - 18 * $rank</param>
              <param>$1 * 1.1</param>
              <param>1.4 + 1.3 * $rank</param>
            </actionRef>
          </action>
        </repeat>
        <wait>62 - 53 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- One bullet at $3 degrees and $1 to each side, $2 degrees apart, at speed $4. -->
  <action label="shot-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1)</direction>
      <speed>$4</speed>
      <bulletRef label="shot"/>
    </fire>
    <repeat>
      <times>2 * ($1 - $1 % 1)</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="shot"/></fire>
      </action>
    </repeat>
  </action>

  <!-- One bullet at $3 degrees on from the last and $1 to each side, $2 degrees apart, at speed $4. -->
  <action label="sequence-shot-fan">
    <fire>
      <direction type="sequence">$3 - 2 * $2 * ($1 - $1 % 1)</direction>
      <speed>$4</speed>
      <bulletRef label="shot"/>
    </fire>
    <repeat>
      <times>2 * ($1 - $1 % 1)</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="shot"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="shot"/>
</bulletml>
