<?xml version="1.0"?>
<!-- A bomber lays sticks of bombs as it crosses. Stand between two sticks. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="bomb-line">
      <param>4 + 4.4 * $rank</param>
      <param>180</param>
      <param>1.2 + 0.5 * $rank</param>
      <param>0.06</param>
    </actionRef>
    <wait>58 - 24 * $rank</wait>
  </action>

  <!-- A line of $1, $2 degrees from straight up. The first has speed $3, and each next one $4 more. -->
  <action label="bomb-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="bomb"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="bomb"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="bomb"/>
</bulletml>
