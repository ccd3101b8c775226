<?xml version="1.0"?>
<!-- An aimed line, which keeps the ships from settling during a boss attack. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>60</wait>
    <actionRef label="round-line">
      <param>4 + 4.4 * $rank</param>
      <param>0</param>
      <param>2 + 1 * $rank</param>
      <param>0.1</param>
    </actionRef>
    <wait>80 - 65 * $rank</wait>
  </action>

  <!-- A line of $1, $2 degrees off the aim. The first has speed $3, and each next one $4 more. -->
  <action label="round-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="round"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="round"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="round"/>
</bulletml>
