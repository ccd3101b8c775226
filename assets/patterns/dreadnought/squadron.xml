<?xml version="1.0"?>
<!-- All Wings Away: a core launches flights in arrowhead formation, each on a new heading. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">178 + 10 * $rand</direction><speed>50</speed><bulletRef label="leader"/></fire>
    <wait>36 - 20 * $rank</wait>
    <fire><direction type="absolute">232 + 10 * $rand</direction><speed>50</speed><bulletRef label="leader"/></fire>
    <wait>36 - 20 * $rank</wait>
    <fire><direction type="absolute">196 + 10 * $rand</direction><speed>50</speed><bulletRef label="leader"/></fire>
    <wait>36 - 20 * $rank</wait>
    <fire><direction type="absolute">160 + 10 * $rand</direction><speed>50</speed><bulletRef label="leader"/></fire>
    <wait>36 - 20 * $rank</wait>
    <fire><direction type="absolute">214 + 10 * $rand</direction><speed>50</speed><bulletRef label="leader"/></fire>
    <wait>36 - 20 * $rank</wait>
    <fire><direction type="absolute">260 + 10 * $rand</direction><speed>50</speed><bulletRef label="leader"/></fire>
    <wait>36 - 20 * $rank</wait>
  </action>

  <!-- Its first tick carries it clear of the body, where its wings form up. -->
  <bullet label="leader">
    <action>
      <fire><direction type="relative">0</direction><speed>1.4 + 0.7 * $rank</speed><bulletRef label="plane"/></fire>
      <actionRef label="pair"><param>12</param></actionRef>
      <actionRef label="pair"><param>24</param></actionRef>
      <actionRef label="pair"><param>36</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- Two wingmen, $1 pixels behind. -->
  <action label="pair">
    <fire>
      <direction type="relative">140</direction>
      <speed>$1</speed>
      <bulletRef label="wingman"><param>-140</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">-140</direction>
      <speed>$1</speed>
      <bulletRef label="wingman"><param>140</param></bulletRef>
    </fire>
  </action>

  <bullet label="wingman">
    <action>
      <fire><direction type="relative">$1</direction><speed>1.4 + 0.7 * $rank</speed><bulletRef label="plane"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="plane"/>
</bulletml>
