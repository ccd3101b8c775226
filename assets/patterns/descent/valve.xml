<?xml version="1.0"?>
<!-- A valve spins out a spiral in one ship's colour. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-spin">
    <actionRef label="spin"><param>0</param></actionRef>
  </action>

  <action label="spin">
    <actionRef label="jet-ring">
      <param>3 + 3 * $rank + 2 * $rank * $rank</param>
      <param>$1</param>
      <param>1.2 + 0.8 * $rank</param>
    </actionRef>
    <wait>32 - 29 * $rank + 6 * $rank * $rank</wait>
    <actionRef label="spin"><param>$1 + 13</param></actionRef>
  </action>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="jet-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="jet"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="jet"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="jet"/>
</bulletml>
