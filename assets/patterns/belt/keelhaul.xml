<?xml version="1.0"?>
<!-- Keelhaul: chains pay out and swing. They come in lengths, so cross between two of them. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="swing"><param>1</param></actionRef>
    <actionRef label="swing"><param>-1</param></actionRef>
  </action>

  <!-- Two lengths that swing the way of $1. -->
  <action label="swing">
    <fire>
      <direction type="absolute">250 - $1 * 16</direction>
      <speed>1.3 + 0.6 * $rank</speed>
      <bulletRef label="link"/>
    </fire>
    <repeat>
      <times>2</times>
      <action>
        <repeat>
          <times>3 + 3.4 * $rank</times>
          <action>
            <actionRef label="links"><param>$1 * (1.7 - 0.6 * $rank)</param><param>3 + 3.4 * $rank</param></actionRef>
          </action>
        </repeat>
        <wait>58 - 14 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- A link and a pin on each chain, turned $1 degrees from the last. There are $2 gaps between the chains. -->
  <action label="links">
    <fire>
      <direction type="sequence">$1 - 140</direction>
      <speed>1.3 + 0.6 * $rank</speed>
      <bulletRef label="link"/>
    </fire>
    <repeat>
      <times>$2</times>
      <action>
        <fire>
          <direction type="sequence">140 / ($2 - $2 % 1)</direction>
          <speed>1.3 + 0.6 * $rank</speed>
          <bulletRef label="link"/>
        </fire>
      </action>
    </repeat>
    <wait>9.5 - 3 * $rank</wait>
    <fire>
      <direction type="sequence">$1 - 140</direction>
      <speed>1.3 + 0.6 * $rank</speed>
      <bulletRef label="pin"/>
    </fire>
    <repeat>
      <times>$2</times>
      <action>
        <fire>
          <direction type="sequence">140 / ($2 - $2 % 1)</direction>
          <speed>1.3 + 0.6 * $rank</speed>
          <bulletRef label="pin"/>
        </fire>
      </action>
    </repeat>
    <wait>9.5 - 3 * $rank</wait>
  </action>

  <bullet label="link"/>

  <bullet label="pin"/>
</bulletml>
