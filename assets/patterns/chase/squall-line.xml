<?xml version="1.0"?>
<!-- Squall Line: fronts as wide as the field, half in each ship's colour, with a seam at the point that either can
     thread. After every third the halves swap, and the ships must cross. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="fronts"><param>1</param></actionRef>
    <actionRef label="fronts"><param>-1</param></actionRef>
  </action>

  <!-- Three fronts, with the first ship's half on the right if $1 is 1. -->
  <action label="fronts">
    <actionRef label="front"><param>$1</param><param>0</param></actionRef>
    <actionRef label="front"><param>$1</param><param>-20</param></actionRef>
    <actionRef label="front"><param>$1</param><param>16</param></actionRef>
    <wait>110 - 30 * $rank</wait>
  </action>

  <!-- Its halves meet $2 pixels off the middle. -->
  <action label="front">
    <repeat>
      <times>1.8 + 1.4 * $rank</times>
      <action>
        <actionRef label="row"><param>$1</param><param>$2</param></actionRef>
        <wait>9</wait>
        <actionRef label="row"><param>$1</param><param>$2 + 6</param></actionRef>
        <wait>9</wait>
      </action>
    </repeat>
    <wait>46 - 26 * $rank</wait>
  </action>

  <action label="row">
    <actionRef label="port-half"><param>$2 + $1 * 8</param><param>$1</param></actionRef>
    <actionRef label="starboard-half"><param>$2 - $1 * 8</param><param>-$1</param></actionRef>
  </action>

  <!-- Half a row, from $1 pixels off the middle outwards, on the side of $2. -->
  <action label="port-half">
    <fire>
      <direction type="absolute">90 - $2 * 15</direction>
      <speed>$1 + $2 * 11</speed>
      <bulletRef label="port"/>
    </fire>
    <repeat>
      <times>23</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$2 * 12</speed>
          <bulletRef label="port"/>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="starboard-half">
    <fire>
      <direction type="absolute">90 - $2 * 15</direction>
      <speed>$1 + $2 * 11</speed>
      <bulletRef label="starboard"/>
    </fire>
    <repeat>
      <times>23</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$2 * 12</speed>
          <bulletRef label="starboard"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="port">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.4 + 0.3 * $rank</speed>
        <bulletRef label="port-rain"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="starboard">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.4 + 0.3 * $rank</speed>
        <bulletRef label="starboard-rain"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="port-rain"/>

  <bullet label="starboard-rain"/>
</bulletml>
