<?xml version="1.0"?>
<!-- A counterweight lets down a chain, and swings it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="chain"><param>1</param></actionRef>
    <actionRef label="chain"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that it swings. -->
  <action label="chain">
    <fire>
      <direction type="absolute">180 - $1 * 26</direction>
      <speed>1.9 + 0.6 * $rank</speed>
      <bulletRef label="link"/>
    </fire>
    <repeat>
      <times>3</times>
      <action>
        <repeat>
          <times>7 + 5 * $rank</times>
          <action>
            <wait>4 - 1.4 * $rank</wait>
            <fire>
              <direction type="sequence">$1 * (1.4 - 0.6 * $rank)</direction>
              <speed>1.9 + 0.6 * $rank</speed>
              <bulletRef label="link"/>
            </fire>
          </action>
        </repeat>
        <wait>18</wait>
        <fire>
          <direction type="sequence">$1 * 6</direction>
          <speed>1.9 + 0.6 * $rank</speed>
          <bulletRef label="link"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="link"/>
</bulletml>
