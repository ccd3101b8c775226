<?xml version="1.0"?>
<!-- Bow Wave: solid arrowheads come straight at a ship. Make one long move to get round each. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-wave">
    <actionRef label="arrowhead"><param>0</param></actionRef>
    <actionRef label="arrowhead"><param>0.08</param></actionRef>
    <actionRef label="arrowhead"><param>0.16</param></actionRef>
    <wait>150 - 55 * $rank</wait>
  </action>

  <action label="top-spray">
    <wait>40</wait>
    <actionRef label="spray-ring"><param>14 + 14 * $rank</param><param>30 * $rand</param></actionRef>
    <repeat>
      <times>2 + 5 * $rank</times>
      <action>
        <wait>7</wait>
        <actionRef label="spray-ring"><param>14 + 14 * $rank</param><param>0</param></actionRef>
      </action>
    </repeat>
    <wait>55 - 30 * $rank</wait>
  </action>

  <!-- One layer, faster by $1. -->
  <action label="arrowhead">
    <actionRef label="flank"><param>1</param><param>1.8 + 0.6 * $rank + $1</param></actionRef>
    <actionRef label="flank"><param>-1</param><param>1.8 + 0.6 * $rank + $1</param></actionRef>
  </action>

  <!-- One side of it, from speed $2: each bullet is wider and slower than the last. $1 is 1 or -1. -->
  <action label="flank">
    <fire><direction type="aim">0</direction><speed>$2</speed><bulletRef label="crest"/></fire>
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">$1 * 1.2</direction>
          <speed type="sequence">-0.07</speed>
          <bulletRef label="crest"/>
        </fire>
      </action>
    </repeat>
    <!-- Behind the crest the wake opens out, and has room to pass. -->
    <repeat>
      <times>5 + 4 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">$1 * (15 - 3 * $rank)</direction>
          <speed type="sequence">-0.06</speed>
          <bulletRef label="wake"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1, turned $2 degrees from the last. -->
  <action label="spray-ring">
    <fire><direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction><bulletRef label="spray"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><bulletRef label="spray"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="spray">
    <speed>14</speed>
    <action>
      <changeSpeed><speed>1.2 + 0.5 * $rank</speed><term>4</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="crest"/>
  <bullet label="wake"/>
</bulletml>
