<?xml version="1.0"?>
<!-- Relief Valves: a valve spits at one ship, and vents puffs of steam, which swell as they drift and leave a
     bubble. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-jet">
    <repeat>
      <times>9999</times>
      <action>
        <wait>60</wait>
        <fire><direction type="aim">0</direction><speed>1.9 + 0.8 * $rank</speed><bulletRef label="head"/></fire>
        <actionRef label="trail-line">
          <param>2 + 3 * $rank</param>
          <param>0</param>
          <param>1.7 + 0.8 * $rank</param>
          <param>-0.16</param>
        </actionRef>
        <wait>160 - 70 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="top-vent">
    <actionRef label="vent"><param>0</param></actionRef>
  </action>

  <action label="vent">
    <fire>
      <direction type="absolute">120 + 170 * $1</direction>
      <speed>1.2</speed>
      <bulletRef label="puff"><param>$1</param></bulletRef>
    </fire>
    <wait>130 - 102 * $rank + 20 * $rank * $rank</wait>
    <actionRef label="vent"><param>($1 + 0.382) % 1</param></actionRef>
  </action>

  <action label="top-cloud">
    <actionRef label="cloud"><param>0.19</param></actionRef>
  </action>

  <!-- Most are only steam. -->
  <action label="cloud">
    <fire>
      <direction type="absolute">110 + 180 * $1</direction>
      <speed>1.2</speed>
      <bulletRef label="wisp"><param>$1</param></bulletRef>
    </fire>
    <wait>40 - 14 * $rank</wait>
    <actionRef label="cloud"><param>($1 + 0.382) % 1</param></actionRef>
  </action>

  <bullet label="wisp">
    <action>
      <wait>20</wait>
      <actionRef label="steam-ring">
        <param>16 + 6 * $rank</param>
        <param>0</param>
        <param>0.3</param>
        <param>0.9 - 2 * $1</param>
        <param>0.8</param>
      </actionRef>
      <actionRef label="steam-ring">
        <param>9 + 3 * $rank</param>
        <param>0</param>
        <param>0.17</param>
        <param>0.9 - 2 * $1</param>
        <param>0.8</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="puff">
    <action>
      <wait>20</wait>
      <actionRef label="bubble-ring">
        <param>7 + 7 * $rank</param>
        <param>0</param>
        <param>0.3</param>
        <param>0.6 - 1.5 * $1</param>
        <param>1.1 + 0.3 * $rank</param>
      </actionRef>
      <actionRef label="steam-ring">
        <param>14 + 6 * $rank</param>
        <param>0</param>
        <param>0.22</param>
        <param>0.6 - 1.5 * $1</param>
        <param>1.1 + 0.3 * $rank</param>
      </actionRef>
      <actionRef label="steam-ring">
        <param>8 + 4 * $rank</param>
        <param>0</param>
        <param>0.12</param>
        <param>0.6 - 1.5 * $1</param>
        <param>1.1 + 0.3 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- It drifts by $1 and $2. -->
  <bullet label="bubble">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
    </action>
  </bullet>

  <bullet label="steam">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>170</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- A line of $1, $2 degrees off the aim. The first has speed $3, and each next one $4 more. -->
  <action label="trail-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="trail"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="trail"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. The other parameters go to each. -->
  <action label="steam-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="steam"><param>$4</param><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="steam"><param>$4</param><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. The other parameters go to each. -->
  <action label="bubble-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="bubble"><param>$4</param><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="bubble"><param>$4</param><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="head"/>
  <bullet label="trail"/>
</bulletml>
