<?xml version="1.0"?>
<!-- Cave-In: grit runs from cracks in the roof, between the falling columns. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">-59.0</direction>
      <speed>279.9</speed>
      <bulletRef label="rail"><param>20 + 100 * $rand</param></bulletRef>
    </fire>
    <wait>80 - 36 * $rank</wait>
  </action>

  <!-- Its one step takes it above the top left corner, out of sight. The first crack is at x = $1. -->
  <bullet label="rail">
    <action>
      <actionRef label="crack-line">
        <param>4</param>
        <param>90</param>
        <param>$1</param>
        <param>120</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- It steps along the top edge, and pours. -->
  <bullet label="crack">
    <action>
      <repeat>
        <times>6 + 34 * $rank</times>
        <action>
          <fire>
            <direction type="absolute">179 + 2 * $rand</direction>
            <speed>1.9 + 0.5 * $rank + 0.3 * $rand</speed>
            <bulletRef label="grit"/>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="crack-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="crack"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="crack"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="grit"/>
</bulletml>
