<?xml version="1.0"?>
<!-- Keelhaul: strings of bubbles wobble up from both flanks, away from the ships. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="strings"><param>24</param></actionRef>
        <wait>11 - 4 * $rank</wait>
        <actionRef label="strings"><param>17</param></actionRef>
        <wait>11 - 4 * $rank</wait>
        <actionRef label="strings"><param>0</param></actionRef>
        <wait>11 - 4 * $rank</wait>
        <actionRef label="strings"><param>-17</param></actionRef>
        <wait>11 - 4 * $rank</wait>
        <actionRef label="strings"><param>-24</param></actionRef>
        <wait>11 - 4 * $rank</wait>
        <actionRef label="strings"><param>-17</param></actionRef>
        <wait>11 - 4 * $rank</wait>
        <actionRef label="strings"><param>0</param></actionRef>
        <wait>11 - 4 * $rank</wait>
        <actionRef label="strings"><param>17</param></actionRef>
        <wait>11 - 4 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- Three strings on each side, which lean by $1 degrees. -->
  <action label="strings">
    <fire>
      <direction type="absolute">90</direction>
      <speed>-222</speed>
      <bulletRef label="vent"><param>-$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>-186</speed>
      <bulletRef label="vent"><param>-$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>-150</speed>
      <bulletRef label="vent"><param>-$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>150</speed>
      <bulletRef label="vent"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>186</speed>
      <bulletRef label="vent"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>222</speed>
      <bulletRef label="vent"><param>$1</param></bulletRef>
    </fire>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="vent">
    <action>
      <fire><direction type="absolute">$1 * 0.2</direction><speed>1.2</speed><bulletRef label="bubble"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="bubble"/>
</bulletml>
