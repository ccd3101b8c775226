<?xml version="1.0"?>
<!-- First Contact: circles that touch at one point make a great crescent, which faces left and right in turn.
     Its shadow burns out, and its three lit circles come on. A muzzle or post takes one long step, fires there
     and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="moon"><param>1</param><param>360 * $rand</param></actionRef>
    <actionRef label="moon"><param>-1</param><param>360 * $rand</param></actionRef>
  </action>

  <!-- $1 is the side on which its circles touch, and $2 turns it. -->
  <action label="moon">
    <actionRef label="edge-muzzle-ring">
      <param>15 + 27 * $rank + 26 * $rank * $rank</param>
      <param>$2</param>
      <param>92</param>
      <param>1.6</param>
      <param>$1 * 0</param>
      <param>0</param>
    </actionRef>
    <actionRef label="muzzle-ring">
      <param>56 + 54 * $rank</param>
      <param>$2</param>
      <param>92</param>
      <param>1.5</param>
      <param>$1 * 0.085</param>
      <param>-0.053</param>
    </actionRef>
    <actionRef label="muzzle-ring">
      <param>56 + 54 * $rank</param>
      <param>$2</param>
      <param>92</param>
      <param>1.4</param>
      <param>$1 * 0.17</param>
      <param>-0.106</param>
    </actionRef>
    <actionRef label="edge-muzzle-ring">
      <param>15 + 27 * $rank + 26 * $rank * $rank</param>
      <param>$2</param>
      <param>92</param>
      <param>1.3</param>
      <param>$1 * 0.255</param>
      <param>-0.159</param>
    </actionRef>
    <actionRef label="muzzle-ring">
      <param>56 + 54 * $rank</param>
      <param>$2</param>
      <param>92</param>
      <param>1.2</param>
      <param>$1 * 0.34</param>
      <param>-0.212</param>
    </actionRef>
    <actionRef label="muzzle-ring">
      <param>56 + 54 * $rank</param>
      <param>$2</param>
      <param>92</param>
      <param>1.1</param>
      <param>$1 * 0.425</param>
      <param>-0.265</param>
    </actionRef>
    <actionRef label="edge-muzzle-ring">
      <param>15 + 27 * $rank + 26 * $rank * $rank</param>
      <param>$2</param>
      <param>92</param>
      <param>1</param>
      <param>$1 * 0.51</param>
      <param>-0.318</param>
    </actionRef>
    <wait>150 - 74 * $rank</wait>
  </action>

  <bullet label="edge-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>$1</speed>
        <bulletRef label="edge"><param>$2</param><param>$3</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>$1</speed>
        <bulletRef label="hollow"><param>$2</param><param>$3</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It drifts by $1 and $2, which takes its circle off centre. -->
  <bullet label="edge">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
    </action>
  </bullet>

  <bullet label="hollow">
    <action>
      <accel><horizontal>$1</horizontal><vertical>$2</vertical><term>1</term></accel>
      <wait>150 - 70 / (1 + 20 * $rank)</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. The other parameters go to each. -->
  <action label="edge-muzzle-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="edge-muzzle"><param>$4</param><param>$5</param><param>$6</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="edge-muzzle"><param>$4</param><param>$5</param><param>$6</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. The other parameters go to each. -->
  <action label="muzzle-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="muzzle"><param>$4</param><param>$5</param><param>$6</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="muzzle"><param>$4</param><param>$5</param><param>$6</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
