<?xml version="1.0"?>
<!-- A deck gun's burst. The first round is aimed and the rest follow it, so one step aside is enough. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.9 + 0.9 * $rank</speed><bulletRef label="round"/></fire>
    <repeat>
      <times>3 + 4.4 * $rank</times>
      <action>
        <wait>4</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed>1.9 + 0.9 * $rank</speed>
          <bulletRef label="round"/>
        </fire>
      </action>
    </repeat>
    <wait>110 - 45 * $rank</wait>
  </action>

  <bullet label="round"/>
</bulletml>
