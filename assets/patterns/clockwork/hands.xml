<?xml version="1.0"?>
<!-- Hands of the Hour: hands appear at a stroke, hold still, and then sweep sideways. Go between the beads.
     -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="hour"><param>1</param></actionRef>
    <actionRef label="hour"><param>-1</param></actionRef>
  </action>

  <!-- Twelve hands that sweep one way, $1. -->
  <action label="hour">
    <actionRef label="bead-line">
      <param>6 + 9 * $rank</param>
      <param>0</param>
      <param>2</param>
      <param>2.5 - 1.55 * $rank</param>
      <param>$1</param>
    </actionRef>
    <repeat>
      <times>5 + 6.2 * $rank</times>
      <action>
        <actionRef label="sequence-bead-line">
          <param>6 + 9 * $rank</param>
          <param>360 / (6 + 6.2 * $rank - (6 + 6.2 * $rank) % 1)</param>
          <param>2</param>
          <param>2.5 - 1.55 * $rank</param>
          <param>$1</param>
        </actionRef>
      </action>
    </repeat>
    <wait>190 - 85 * $rank</wait>
  </action>

  <bullet label="bead">
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>85</wait>
      <changeDirection><direction type="relative">$1 * 75</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeSpeed><speed>1 + 0.6 * $rank</speed><term>50</term></changeSpeed>
    </action>
  </bullet>

  <!-- A line of $1 at $2 degrees off the aim. The first has speed $3, and each next one $4 more. $5 goes to
       each bullet. -->
  <action label="bead-line">
    <fire>
      <direction type="aim">$2</direction>
      <speed>$3</speed>
      <bulletRef label="bead"><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="bead"><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1 at $2 degrees on from the last. The first has speed $3, and each next one $4 more. $5
       goes to each bullet. -->
  <action label="sequence-bead-line">
    <fire>
      <direction type="sequence">$2</direction>
      <speed>$3</speed>
      <bulletRef label="bead"><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="bead"><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
