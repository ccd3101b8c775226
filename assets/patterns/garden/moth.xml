<?xml version="1.0"?>
<!-- A moth's pair of scales. They leave wide of the ship and curl in, so they cross where it was. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">40</direction>
      <speed>1.8 + 1.4 * $rank</speed>
      <bulletRef label="scale"><param>-1</param></bulletRef>
    </fire>
    <fire>
      <direction type="aim">-40</direction>
      <speed>1.8 + 1.4 * $rank</speed>
      <bulletRef label="scale"><param>1</param></bulletRef>
    </fire>
    <wait>160 - 115 * $rank</wait>
  </action>

  <!-- $1 is the way that it curls. -->
  <bullet label="scale">
    <action>
      <changeDirection><direction type="sequence">$1 * 0.85</direction><term>55</term></changeDirection>
    </action>
  </bullet>
</bulletml>
