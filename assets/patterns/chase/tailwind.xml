<?xml version="1.0"?>
<!-- Tailwind: the bird moults as it pulls away. Whole feathers slip down, while the wind from behind blows up both
     edges and curls over. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="plume"><param>180</param></actionRef>
    <wait>40 - 28 * $rank</wait>
    <actionRef label="plume"><param>215</param></actionRef>
    <wait>40 - 28 * $rank</wait>
    <actionRef label="plume"><param>152</param></actionRef>
    <wait>40 - 28 * $rank</wait>
    <actionRef label="plume"><param>196</param></actionRef>
    <wait>40 - 28 * $rank</wait>
    <actionRef label="plume"><param>132</param></actionRef>
    <wait>40 - 28 * $rank</wait>
    <actionRef label="plume"><param>168</param></actionRef>
    <wait>40 - 28 * $rank</wait>
    <actionRef label="plume"><param>232</param></actionRef>
    <wait>40 - 28 * $rank</wait>
  </action>

  <!-- A quill that heads for about $1 degrees. -->
  <action label="plume">
    <fire>
      <direction type="absolute">$1 - 6 + 12 * $rand</direction>
      <speed>12</speed>
      <bulletRef label="quill"/>
    </fire>
  </action>

  <!-- It lays the feather out from its root, widest in the middle. -->
  <bullet label="quill">
    <action>
      <wait>3</wait>
      <actionRef label="barbs"><param>0</param></actionRef>
      <wait>1</wait>
      <actionRef label="barbs"><param>6</param></actionRef>
      <wait>1</wait>
      <actionRef label="barbs"><param>10</param></actionRef>
      <wait>1</wait>
      <actionRef label="barbs"><param>12</param></actionRef>
      <wait>1</wait>
      <actionRef label="barbs"><param>12</param></actionRef>
      <wait>1</wait>
      <actionRef label="barbs"><param>10</param></actionRef>
      <wait>1</wait>
      <actionRef label="barbs"><param>6</param></actionRef>
      <wait>1</wait>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.5 + 0.6 * $rank</speed>
        <bulletRef label="feather"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- A barb $1 pixels to each side. -->
  <action label="barbs">
    <fire>
      <direction type="relative">90</direction>
      <speed>$1</speed>
      <bulletRef label="barb"><param>-90</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">-90</direction>
      <speed>$1</speed>
      <bulletRef label="barb"><param>90</param></bulletRef>
    </fire>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="barb">
    <action>
      <fire>
        <direction type="relative">$1 * 0.985</direction>
        <speed>1.5 + 0.6 * $rank</speed>
        <bulletRef label="feather"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="feather"/>
</bulletml>
