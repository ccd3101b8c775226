<?xml version="1.0"?>
<!-- A jelly's tentacles: strings of beads that sway as they hang down. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>4 + 6 * $rank</times>
      <action>
        <actionRef label="bead-fan">
          <param>1 + 1.6 * $rank</param>
          <param>34 - 10 * $rank</param>
          <param>166</param>
          <param>1.4 + 0.9 * $rank</param>
        </actionRef>
        <wait>8 - 3 * $rank</wait>
      </action>
    </repeat>
    <wait>110 - 60 * $rank</wait>
  </action>

  <bullet label="bead">
    <action>
      <repeat>
        <times>2</times>
        <action>
          <changeDirection><direction type="sequence">0.7</direction><term>40</term></changeDirection>
          <wait>40</wait>
          <changeDirection><direction type="sequence">-0.7</direction><term>40</term></changeDirection>
          <wait>40</wait>
        </action>
      </repeat>
    </action>
  </bullet>

  <!-- One bullet at $3 degrees and $1 to each side, $2 degrees apart, at speed $4. -->
  <action label="bead-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1)</direction>
      <speed>$4</speed>
      <bulletRef label="bead"/>
    </fire>
    <repeat>
      <times>2 * ($1 - $1 % 1)</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="bead"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
