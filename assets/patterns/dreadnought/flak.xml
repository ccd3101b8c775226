<?xml version="1.0"?>
<!-- A flak shell stops short of a ship and bursts in a double ring. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">50 * $rand - 25</direction><speed>3.6</speed><bulletRef label="shell"/></fire>
    <wait>190 - 100 * $rank</wait>
  </action>

  <bullet label="shell">
    <action>
      <changeSpeed><speed>0.02</speed><term>60</term></changeSpeed>
      <wait>70</wait>
      <actionRef label="splinter-ring">
        <param>9 + 8 * $rank</param>
        <param>0</param>
        <param>1.3 + 0.5 * $rank</param>
      </actionRef>
      <actionRef label="splinter-ring">
        <param>9 + 8 * $rank</param>
        <param>0</param>
        <param>1.2 + 0.5 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 at speed $3, the first $2 degrees off its parent's course. -->
  <action label="splinter-ring">
    <fire><direction type="relative">$2</direction><speed>$3</speed><bulletRef label="splinter"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="splinter"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="splinter"/>
</bulletml>
