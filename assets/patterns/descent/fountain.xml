<?xml version="1.0"?>
<!-- Give Back the Light: the pump bursts into two wings, which sweep up, over and down the walls. The way lies
     between them, under a rain of sparks. A muzzle or post takes one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-wings">
    <actionRef label="wings"><param>0</param></actionRef>
  </action>

  <!-- Every other row is shifted, like feathers. -->
  <action label="wings">
    <actionRef label="wing"><param>1</param><param>$1</param></actionRef>
    <actionRef label="wing"><param>-1</param><param>$1</param></actionRef>
    <wait>13 - 4 * $rank</wait>
    <actionRef label="wings"><param>1 - $1</param></actionRef>
  </action>

  <!-- $1 is its side. -->
  <action label="wing">
    <actionRef label="row">
      <param>$1</param>
      <param>170 / (13 + 27 * $rank + 20 * $rank * $rank)</param>
      <param>$2</param>
    </actionRef>
  </action>

  <!-- Its feathers are $2 degrees apart. -->
  <action label="row">
    <fire>
      <direction type="absolute">$1 * (4 + $2 * $3 / 2)</direction>
      <speed>92</speed>
      <bulletRef label="crest-muzzle"><param>$1</param></bulletRef>
    </fire>
    <repeat>
      <times>48 / $2</times>
      <action>
        <fire>
          <direction type="sequence">$1 * $2</direction>
          <speed>92</speed>
          <bulletRef label="crest-muzzle"><param>$1</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>62 / $2</times>
      <action>
        <fire>
          <direction type="sequence">$1 * $2</direction>
          <speed>92</speed>
          <bulletRef label="muzzle"><param>$1</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>62 / $2</times>
      <action>
        <fire>
          <direction type="sequence">$1 * $2</direction>
          <speed>92</speed>
          <bulletRef label="down-muzzle"><param>$1</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="top-sparks">
    <actionRef label="sparks"><param>0</param></actionRef>
  </action>

  <action label="sparks">
    <wait>17 - 20 * $rank + 6 * $rank * $rank</wait>
    <fire>
      <direction type="absolute">155 + 50 * $1</direction>
      <speed>92</speed>
      <bulletRef label="spark-muzzle"/>
    </fire>
    <actionRef label="sparks"><param>($1 + 0.382) % 1</param></actionRef>
  </action>

  <bullet label="crest-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.2</speed>
        <bulletRef label="crest"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.2</speed>
        <bulletRef label="feather"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="down-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.2</speed>
        <bulletRef label="down"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="crest">
    <action>
      <changeDirection><direction type="absolute">180</direction><term>205</term></changeDirection>
    </action>
  </bullet>

  <bullet label="feather">
    <action>
      <changeDirection><direction type="absolute">180</direction><term>130</term></changeDirection>
    </action>
  </bullet>

  <bullet label="down">
    <action>
      <changeDirection><direction type="absolute">180</direction><term>90</term></changeDirection>
      <wait>165</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="spark-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.4 + 0.9 * $rank</speed>
        <bulletRef label="spark"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="spark"/>
</bulletml>
