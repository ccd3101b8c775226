<?xml version="1.0"?>
<!-- A cog throws its teeth. They stop, and then all turn to fly at a ship. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="tooth-ring"><param>2 + 4 * $rank</param><param>90</param><param>2</param></actionRef>
    <wait>180 - 90 * $rank</wait>
  </action>

  <bullet label="tooth">
    <action>
      <changeSpeed><speed>0.02</speed><term>25</term></changeSpeed>
      <wait>40</wait>
      <changeDirection><direction type="aim">0</direction><term>1</term></changeDirection>
      <wait>5</wait>
      <changeSpeed><speed>2 + 1.6 * $rank</speed><term>20</term></changeSpeed>
    </action>
  </bullet>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="tooth-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="tooth"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tooth"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
