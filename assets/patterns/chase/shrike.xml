<?xml version="1.0"?>
<!-- A shrike's snap shot as it crosses: a short aimed line. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>2 + 0.9 * $rank</speed><bulletRef label="shot"/></fire>
    <repeat>
      <times>1 + 3.4 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">-0.09</speed>
          <bulletRef label="shot"/>
        </fire>
      </action>
    </repeat>
    <wait>130 - 40 * $rank</wait>
  </action>

  <bullet label="shot"/>
</bulletml>
