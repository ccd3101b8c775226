<?xml version="1.0"?>
<!-- Turning Back Time: a spring unwinds across the field, freezes, and runs backwards, a little askew. Look
     behind you. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="spring"><param>1</param></actionRef>
    <actionRef label="spring"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that it winds. While time stands still, the boss alone can move. -->
  <action label="spring">
    <actionRef label="muzzle-ring">
      <param>6 + 14 * $rank</param>
      <param>360 * $rand</param>
      <param>96</param>
      <param>$1</param>
    </actionRef>
    <wait>140</wait>
    <repeat>
      <times>2 + 3 * $rank</times>
      <action>
        <actionRef label="aimed-second-fan">
          <param>3 + 2 * $rank</param>
          <param>0</param>
          <param>2.2 + 1.2 * $rank</param>
          <param>56</param>
        </actionRef>
        <wait>6</wait>
      </action>
    </repeat>
    <wait>140 - 50 * $rank</wait>
  </action>

  <!-- Its one step takes it to the rim, where it fires an arm in four pieces. -->
  <bullet label="muzzle">
    <action>
      <actionRef label="piece"><param>$1 * -22</param><param>0.6</param><param>$1</param></actionRef>
      <actionRef label="piece"><param>$1 * -11</param><param>1.35</param><param>$1</param></actionRef>
      <actionRef label="piece"><param>$1 * 0</param><param>2.1</param><param>$1</param></actionRef>
      <actionRef label="piece"><param>$1 * 11</param><param>2.85</param><param>$1</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- It starts $1 degrees off the muzzle, with speed $2, and winds the way of $3. -->
  <action label="piece">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2</speed>
      <bulletRef label="coil"><param>$2</param><param>$3</param></bulletRef>
    </fire>
    <repeat>
      <times>8 + 10 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">$3 * 7 / (8 + 10 * $rank)</direction>
          <speed type="sequence">0.5 / (8 + 10 * $rank)</speed>
          <bulletRef label="coil"><param>$2</param><param>$3</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="coil">
    <action>
      <wait>120</wait>
      <changeSpeed><speed>0.02</speed><term>15</term></changeSpeed>
      <wait>30</wait>
      <fire>
        <direction type="relative">180 + $2 * 16</direction>
        <speed>0.02</speed>
        <bulletRef label="echo"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It goes back as far as it came, and is gone. -->
  <bullet label="echo">
    <action>
      <wait>40</wait>
      <changeSpeed><speed>$1 * 0.8</speed><term>40</term></changeSpeed>
      <wait>165</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. Each is given $4. -->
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

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle $2 degrees off the aim. -->
  <action label="aimed-second-fan">
    <fire><direction type="aim">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="second"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="second"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="second"/>
</bulletml>
