<?xml version="1.0"?>
<!-- A counterweight pays out its chain, link by link, in a slow swing. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-chain">
    <actionRef label="chain"><param>0</param></actionRef>
  </action>

  <action label="chain">
    <fire>
      <direction type="absolute">205 - 9 * $1</direction>
      <speed>1.4 + 0.5 * $rank</speed>
      <bulletRef label="link"/>
    </fire>
    <wait>46 - 30 * $rank</wait>
    <actionRef label="chain"><param>($1 + 1) % 7</param></actionRef>
  </action>

  <bullet label="link"/>
</bulletml>
