<?xml version="1.0"?>
<!-- Every Gun That Bears: eighteen muzzles ring the boss and pour out ribbons as they traverse. Pick a lane and
     drift with it. Between broadsides the guns change places, and the lanes with them. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="broadside"><param>10</param><param>1</param></actionRef>
    <actionRef label="broadside"><param>0</param><param>-1</param></actionRef>
  </action>

  <!-- The first muzzle is at $1 degrees, and all traverse the way of $2. -->
  <action label="broadside">
    <actionRef label="muzzle-ring">
      <param>9</param>
      <param>$1</param>
      <param>7.6</param>
      <param>$2</param>
    </actionRef>
    <actionRef label="heavy-muzzle-ring">
      <param>9</param>
      <param>$1 + 20</param>
      <param>7.6</param>
      <param>$2</param>
    </actionRef>
    <wait>275 - 25 * $rank</wait>
  </action>

  <!-- It flies out, stops, and traverses the way of $1 as it fires. -->
  <bullet label="muzzle">
    <action>
      <changeSpeed><speed>0.02</speed><term>30</term></changeSpeed>
      <wait>34</wait>
      <changeDirection><direction type="sequence">-$1 * 0.8</direction><term>14</term></changeDirection>
      <wait>14</wait>
      <changeDirection><direction type="sequence">$1 * 0.115</direction><term>200</term></changeDirection>
      <repeat>
        <times>200 / (7 - 4 * $rank - (7 - 4 * $rank) % 1)</times>
        <action>
          <actionRef label="shot-fan">
            <param>2.4 + 4.8 * $rank</param>
            <param>1.8 - 0.7 * $rank</param>
            <param>0</param>
            <param>1.3 + 0.2 * $rank</param>
          </actionRef>
          <wait>7 - 4 * $rank</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <!-- It flies out, stops, and traverses the way of $1 as it fires. -->
  <bullet label="heavy-muzzle">
    <action>
      <changeSpeed><speed>0.02</speed><term>30</term></changeSpeed>
      <wait>34</wait>
      <changeDirection><direction type="sequence">-$1 * 0.8</direction><term>14</term></changeDirection>
      <wait>14</wait>
      <changeDirection><direction type="sequence">$1 * 0.115</direction><term>200</term></changeDirection>
      <repeat>
        <times>200 / (7 - 4 * $rank - (7 - 4 * $rank) % 1)</times>
        <action>
          <actionRef label="shell-fan">
            <param>2.4 + 4.8 * $rank</param>
            <param>1.8 - 0.7 * $rank</param>
            <param>0</param>
            <param>1.3 + 0.2 * $rank</param>
          </actionRef>
          <wait>7 - 4 * $rank</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 at speed $3, the first $2 degrees from straight up. $4 goes to each bullet. -->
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

  <!-- A ring of $1 at speed $3, the first $2 degrees from straight up. $4 goes to each bullet. -->
  <action label="heavy-muzzle-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="heavy-muzzle"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="heavy-muzzle"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 at speed $4, $2 degrees apart, whose middle is $3 degrees off its parent's course. -->
  <action label="shot-fan">
    <fire>
      <direction type="relative">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>$4</speed>
      <bulletRef label="shot"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="shot"/></fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 at speed $4, $2 degrees apart, whose middle is $3 degrees off its parent's course. -->
  <action label="shell-fan">
    <fire>
      <direction type="relative">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>$4</speed>
      <bulletRef label="shell"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="shell"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="shot"/>
  <bullet label="shell"/>
</bulletml>
