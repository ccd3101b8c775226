<?xml version="1.0"?>
<!-- Bow Wave: solid arrowheads come straight at a ship, so make one long move to get round each. Ripples of spray
     peel off to both sides. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-wave">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="flank"><param>1</param><param>1.8 + 0.6 * $rank</param></actionRef>
        <actionRef label="flank"><param>-1</param><param>1.8 + 0.6 * $rank</param></actionRef>
        <wait>104 - 54 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="top-spray">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="ripple"><param>1</param><param>0</param></actionRef>
        <actionRef label="ripple"><param>-1</param><param>0</param></actionRef>
        <wait>26 - 11 * $rank</wait>
        <actionRef label="ripple"><param>1</param><param>2.5</param></actionRef>
        <actionRef label="ripple"><param>-1</param><param>2.5</param></actionRef>
        <wait>26 - 11 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- One side of an arrowhead, from speed $2: each bullet is wider and slower than the last. $1 is 1 or -1. -->
  <action label="flank">
    <fire><direction type="aim">0</direction><speed>$2</speed><bulletRef label="crest"/></fire>
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">$1 * 1.5</direction>
          <speed type="sequence">-0.08</speed>
          <bulletRef label="crest"/>
        </fire>
      </action>
    </repeat>
    <!-- Behind the crest the wake opens out, and has room to pass. -->
    <repeat>
      <times>7 + 6 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">$1 * (10 - 3.5 * $rank)</direction>
          <speed type="sequence">-0.05</speed>
          <bulletRef label="wake"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A curved line on the side of $1, turned by $2 degrees. -->
  <action label="ripple">
    <fire><direction type="absolute">$1 * (128 - $2)</direction><speed>104</speed><bulletRef label="muzzle"/></fire>
    <repeat>
      <times>16</times>
      <action>
        <fire>
          <direction type="sequence">-$1 * 5</direction>
          <speed type="sequence">-1.2</speed>
          <bulletRef label="muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>0.9</speed><bulletRef label="spray"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="spray"/>

  <bullet label="crest"/>

  <bullet label="wake"/>
</bulletml>
