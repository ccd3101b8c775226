<?xml version="1.0"?>
<!-- Every Gun That Bears: eighteen muzzles ring the boss. Those that bear on the ships pour out ribbons as they
     traverse: pick a lane and drift with it. The rest fill the sky with crossing fans of flak. Between broadsides
     the guns change places, and the lanes with them. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="broadside"><param>5</param><param>1</param></actionRef>
    <actionRef label="broadside"><param>-5</param><param>-1</param></actionRef>
  </action>

  <!-- The ring is turned by $1 degrees, and traverses the way of $2. -->
  <action label="broadside">
    <fire>
      <direction type="absolute">$1 + 105</direction>
      <speed>7.6</speed>
      <bulletRef label="muzzle"><param>$2</param></bulletRef>
    </fire>
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">25</direction>
          <speed>7.6</speed>
          <bulletRef label="heavy-muzzle"><param>$2</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">25</direction>
          <speed>7.6</speed>
          <bulletRef label="muzzle"><param>$2</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <fire>
      <direction type="sequence">22</direction>
      <speed>7.6</speed>
      <bulletRef label="high-muzzle"><param>$2</param></bulletRef>
    </fire>
    <repeat>
      <times>10</times>
      <action>
        <fire>
          <direction type="sequence">16.6</direction>
          <speed>7.6</speed>
          <bulletRef label="high-muzzle"><param>$2</param></bulletRef>
        </fire>
      </action>
    </repeat>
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
        <times>200 / (8.6 - 4.2 * $rank - (8.6 - 4.2 * $rank) % 1)</times>
        <action>
          <actionRef label="shot-fan">
            <param>2.4 + 5.8 * $rank</param>
            <param>2.6 - 0.95 * $rank</param>
            <param>1.3 + 0.3 * $rank</param>
          </actionRef>
          <wait>8.6 - 4.2 * $rank</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="heavy-muzzle">
    <action>
      <changeSpeed><speed>0.02</speed><term>30</term></changeSpeed>
      <wait>34</wait>
      <changeDirection><direction type="sequence">-$1 * 0.8</direction><term>14</term></changeDirection>
      <wait>14</wait>
      <changeDirection><direction type="sequence">$1 * 0.115</direction><term>200</term></changeDirection>
      <repeat>
        <times>200 / (8.6 - 4.2 * $rank - (8.6 - 4.2 * $rank) % 1)</times>
        <action>
          <actionRef label="shell-fan">
            <param>2.4 + 5.8 * $rank</param>
            <param>2.6 - 0.95 * $rank</param>
            <param>1.3 + 0.3 * $rank</param>
          </actionRef>
          <wait>8.6 - 4.2 * $rank</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="high-muzzle">
    <action>
      <changeSpeed><speed>0.02</speed><term>30</term></changeSpeed>
      <wait>34</wait>
      <changeDirection><direction type="sequence">-$1 * 0.8</direction><term>14</term></changeDirection>
      <wait>14</wait>
      <changeDirection><direction type="sequence">$1 * 0.115</direction><term>200</term></changeDirection>
      <repeat>
        <times>200 / (24 - 14 * $rank - (24 - 14 * $rank) % 1)</times>
        <action>
          <actionRef label="flak-fan">
            <param>4 + 8.2 * $rank</param>
            <param>13 - 7 * $rank</param>
            <param>0.62</param>
          </actionRef>
          <wait>24 - 14 * $rank</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <!-- A fan of $1 at speed $3, $2 degrees apart, about its parent's course. -->
  <action label="shot-fan">
    <fire>
      <direction type="relative">-$2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>$3</speed>
      <bulletRef label="shot"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$3</speed><bulletRef label="shot"/></fire>
      </action>
    </repeat>
  </action>

  <action label="shell-fan">
    <fire>
      <direction type="relative">-$2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>$3</speed>
      <bulletRef label="shell"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$3</speed><bulletRef label="shell"/></fire>
      </action>
    </repeat>
  </action>

  <action label="flak-fan">
    <fire>
      <direction type="relative">-$2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>$3</speed>
      <bulletRef label="flak"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$3</speed><bulletRef label="flak"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="shot"/>

  <bullet label="shell"/>

  <bullet label="flak"/>
</bulletml>
