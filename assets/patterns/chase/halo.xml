<?xml version="1.0"?>
<!-- The glow of St Elmo's Fire: tongues of small flame stand round the bird, curl into petals, and burn out. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <fire><direction type="sequence">0.7 + 25.714</direction><speed>112</speed><bulletRef label="wick"/></fire>
        <repeat>
          <times>13</times>
          <action>
            <fire><direction type="sequence">25.714</direction><speed>112</speed><bulletRef label="wick"/></fire>
          </action>
        </repeat>
        <wait>9.4 - 3 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it clear of the body, where it parts in two. -->
  <bullet label="wick">
    <action>
      <fire>
        <direction type="relative">55</direction>
        <speed>1.3</speed>
        <bulletRef label="left"><param>-1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-55</direction>
        <speed>1.3</speed>
        <bulletRef label="right"><param>1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="left">
    <action>
      <actionRef label="curl"><param>$1</param></actionRef>
    </action>
  </bullet>

  <bullet label="right">
    <action>
      <actionRef label="curl"><param>$1</param></actionRef>
    </action>
  </bullet>

  <action label="curl">
    <changeDirection><direction type="relative">$1 * 100</direction><term>80</term></changeDirection>
    <wait>80</wait>
    <vanish/>
  </action>
</bulletml>
