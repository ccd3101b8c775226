<?xml version="1.0"?>
<!-- Each of Baily's beads is a turret, and lets a string of pearls fall as it goes round. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>20 + 90 * $rand</wait>
    <repeat>
      <times>2 + 4 * $rank</times>
      <action>
        <fire>
          <direction type="absolute">180</direction>
          <speed>1.6 + 0.6 * $rank</speed>
          <bulletRef label="pearl"/>
        </fire>
        <wait>12</wait>
      </action>
    </repeat>
    <wait>170 - 70 * $rank</wait>
  </action>

  <bullet label="pearl"/>
</bulletml>
