<?xml version="1.0"?>
<!-- Totality: the sun's own edge shows round the shadow as a fringe of light. A muzzle or post takes one long
     step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-fringe">
    <actionRef label="fringe"><param>0</param></actionRef>
  </action>

  <action label="fringe">
    <actionRef label="muzzle-ring"><param>40 + 40 * $rank</param><param>$1</param><param>84</param></actionRef>
    <wait>24</wait>
    <actionRef label="fringe"><param>$1 + 2</param></actionRef>
  </action>

  <bullet label="muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>0.5</speed><bulletRef label="fringe"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="fringe">
    <action>
      <wait>72</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="muzzle-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="muzzle"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
