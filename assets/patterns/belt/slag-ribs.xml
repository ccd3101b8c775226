<?xml version="1.0"?>
<!-- Slag Fans: a drill opens a folding fan at the nearer ship, one rib after another, and shuts it the other way.
     -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="fan"><param>1</param></actionRef>
    <actionRef label="fan"><param>-1</param></actionRef>
  </action>

  <!-- It opens the way of $1. -->
  <action label="fan">
    <fire><direction type="aim">-$1 * 66</direction><speed>1.1 + 0.5 * $rank</speed><bulletRef label="slag"/></fire>
    <repeat>
      <times>9 + 3.4 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">$1 * (14.5 - 3.5 * $rank)</direction>
          <speed>1.1 + 0.5 * $rank</speed>
          <bulletRef label="slag"/>
        </fire>
        <repeat>
          <times>2 + 2 * $rank</times>
          <action>
            <fire>
              <direction type="sequence">0</direction>
              <speed type="sequence">0.13</speed>
              <bulletRef label="slag"/>
            </fire>
          </action>
        </repeat>
        <wait>4</wait>
      </action>
    </repeat>
    <wait>104 - 34 * $rank</wait>
  </action>

  <bullet label="slag"/>
</bulletml>
