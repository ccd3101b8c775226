<?xml version="1.0"?>
<!-- Hands of the Hour: clock faces of sixty minutes tick outwards on the beat. The minutes run out, and the
     hours and quarters go on. A muzzle or post takes one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-face">
    <actionRef label="face"><param>0</param></actionRef>
  </action>

  <!-- $1 is where its twelve stands. -->
  <action label="face">
    <actionRef label="hour-muzzle-ring"><param>12</param><param>$1</param><param>100</param></actionRef>
    <actionRef label="minutes"><param>$1</param></actionRef>
    <actionRef label="quarter-muzzle-ring">
      <param>6 + 42 * $rank + 12 * $rank * $rank</param>
      <param>$1 + 15</param>
      <param>100</param>
    </actionRef>
    <actionRef label="minutes"><param>$1</param></actionRef>
    <actionRef label="face"><param>$1 + 12</param></actionRef>
  </action>

  <action label="minutes">
    <repeat>
      <times>2.9 - 1.3 * $rank</times>
      <action>
        <actionRef label="muzzle-ring"><param>60</param><param>$1</param><param>100</param></actionRef>
        <wait>24</wait>
      </action>
    </repeat>
  </action>

  <bullet label="hour-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.3 + 0.6 * $rank</speed>
        <bulletRef label="hour"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="quarter-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.2 + 0.5 * $rank</speed>
        <bulletRef label="quarter"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>2</speed><bulletRef label="minute"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="minute">
    <action>
      <repeat>
        <times>10.2 - 4 / (1 + 20 * $rank)</times>
        <action>
          <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
          <wait>23</wait>
          <changeSpeed><speed>2</speed><term>1</term></changeSpeed>
          <wait>1</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="hour-muzzle-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="hour-muzzle"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="hour-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="quarter-muzzle-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="quarter-muzzle"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="quarter-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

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

  <bullet label="hour"/>
  <bullet label="quarter"/>
</bulletml>
