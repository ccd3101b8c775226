<?xml version="1.0"?>
<!-- The Stopped Clock: a fast burst freezes in the air. Then each bullet sets off again, in a new
     direction. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="burst"><param>70</param></actionRef>
    <actionRef label="burst"><param>60</param></actionRef>
    <actionRef label="burst"><param>50</param></actionRef>
    <actionRef label="burst"><param>40</param></actionRef>
    <wait>55</wait>
    <!-- While time stands still, the boss alone can move. -->
    <repeat>
      <times>2 + 3.4 * $rank</times>
      <action>
        <actionRef label="second-fan">
          <param>1 + 2 * $rank</param>
          <param>18 - 6 * $rank</param>
          <param>0</param>
          <param>2.4 + 1.4 * $rank</param>
        </actionRef>
        <wait>12</wait>
      </action>
    </repeat>
    <wait>190 - 110 * $rank</wait>
  </action>

  <!-- These fly for $1 ticks, so that all four bursts freeze together. -->
  <action label="burst">
    <repeat>
      <times>14 + 56 * $rank</times>
      <action>
        <fire>
          <direction type="absolute">90 + 180 * $rand</direction>
          <speed>1 + 4 * $rand</speed>
          <bulletRef label="frost"><param>$1</param></bulletRef>
        </fire>
        <fire>
          <direction type="absolute">360 * $rand</direction>
          <speed>1 + 3 * $rand</speed>
          <bulletRef label="frost"><param>$1</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>10</wait>
  </action>

  <bullet label="frost">
    <action>
      <wait>$1</wait>
      <changeSpeed><speed>0</speed><term>4</term></changeSpeed>
      <wait>70</wait>
      <fire><direction type="absolute">360 * $rand</direction><speed>0</speed><bulletRef label="thaw"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="thaw">
    <action>
      <wait>20</wait>
      <changeSpeed><speed>1.1 + 0.6 * $rank</speed><term>100</term></changeSpeed>
    </action>
  </bullet>

  <!-- One bullet at $3 degrees off the aim and $1 to each side, $2 degrees apart, at speed $4. -->
  <action label="second-fan">
    <fire><direction type="aim">$3 - $2 * ($1 - $1 % 1)</direction><speed>$4</speed><bulletRef label="second"/></fire>
    <repeat>
      <times>2 * ($1 - $1 % 1)</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="second"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="second"/>
</bulletml>
