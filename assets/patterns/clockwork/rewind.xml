<?xml version="1.0"?>
<!-- Turning Back Time: a spiral unwinds and stops dead. Then it runs back into the rim at twice the speed,
     while the seconds that it lost go on without it. A muzzle or post takes one long step, fires there and is
     gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="spiral"><param>3</param><param>360 * $rand</param></actionRef>
    <actionRef label="spiral"><param>-3</param><param>360 * $rand</param></actionRef>
  </action>

  <!-- It starts at $2 degrees, and each ring is $1 further round. -->
  <action label="spiral">
    <actionRef label="bar"><param>$1</param><param>$2 + 0 * $1</param><param>190</param></actionRef>
    <actionRef label="bar"><param>$1</param><param>$2 + 5 * $1</param><param>160</param></actionRef>
    <actionRef label="bar"><param>$1</param><param>$2 + 10 * $1</param><param>130</param></actionRef>
    <actionRef label="bar"><param>$1</param><param>$2 + 15 * $1</param><param>100</param></actionRef>
    <actionRef label="bar"><param>$1</param><param>$2 + 20 * $1</param><param>70</param></actionRef>
    <actionRef label="bar"><param>$1</param><param>$2 + 25 * $1</param><param>40</param></actionRef>
    <wait>130 - 40 * $rank</wait>
  </action>

  <!-- Five rings, the first $3 ticks before time stops. -->
  <action label="bar">
    <actionRef label="lost-muzzle-ring">
      <param>11 + 21 * $rank + 36 * $rank * $rank</param>
      <param>$2</param>
      <param>98</param>
      <param>$3</param>
    </actionRef>
    <actionRef label="muzzle-ring">
      <param>8 + 12 * $rank + 4 * $rank * $rank</param>
      <param>$2 + 0 * $1</param>
      <param>98</param>
      <param>$3 - 0</param>
    </actionRef>
    <wait>6</wait>
    <actionRef label="muzzle-ring">
      <param>8 + 12 * $rank + 4 * $rank * $rank</param>
      <param>$2 + 1 * $1</param>
      <param>98</param>
      <param>$3 - 6</param>
    </actionRef>
    <wait>6</wait>
    <actionRef label="muzzle-ring">
      <param>8 + 12 * $rank + 4 * $rank * $rank</param>
      <param>$2 + 2 * $1</param>
      <param>98</param>
      <param>$3 - 12</param>
    </actionRef>
    <wait>6</wait>
    <actionRef label="muzzle-ring">
      <param>8 + 12 * $rank + 4 * $rank * $rank</param>
      <param>$2 + 3 * $1</param>
      <param>98</param>
      <param>$3 - 18</param>
    </actionRef>
    <wait>6</wait>
    <actionRef label="muzzle-ring">
      <param>8 + 12 * $rank + 4 * $rank * $rank</param>
      <param>$2 + 4 * $1</param>
      <param>98</param>
      <param>$3 - 24</param>
    </actionRef>
    <wait>6</wait>
  </action>

  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.27 - 0.4 / (1 + 20 * $rank)</speed>
        <bulletRef label="moment"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="lost-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.27 - 0.4 / (1 + 20 * $rank)</speed>
        <bulletRef label="lost"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="moment">
    <action>
      <wait>$1</wait>
      <changeSpeed><speed>0</speed><term>4</term></changeSpeed>
      <wait>36</wait>
      <fire>
        <direction type="relative">180</direction>
        <speed>2.54 - 0.8 / (1 + 20 * $rank)</speed>
        <bulletRef label="echo"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="echo">
    <action>
      <wait>$1 / 2</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="lost">
    <action>
      <wait>$1</wait>
      <changeSpeed><speed>0</speed><term>4</term></changeSpeed>
      <wait>36</wait>
      <changeSpeed><speed>1.3 + 0.7 * $rank</speed><term>50</term></changeSpeed>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. The other parameters go to each. -->
  <action label="lost-muzzle-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="lost-muzzle"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="lost-muzzle"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. The other parameters go to each. -->
  <action label="muzzle-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="muzzle"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="muzzle"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
