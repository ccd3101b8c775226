<?xml version="1.0"?>
<!-- Turning Back Time: a spring unwinds across the field, freezes, and runs backwards. Look behind you. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="spring"><param>1</param><param>8 + 22 * $rank - (8 + 22 * $rank) % 1</param></actionRef>
    <actionRef label="spring"><param>-1</param><param>8 + 22 * $rank - (8 + 22 * $rank) % 1</param></actionRef>
  </action>

  <!-- $2 arms of twenty bullets that wind one way, $1. -->
  <action label="spring">
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>0.7</speed>
      <bulletRef label="coil"><param>$1</param></bulletRef>
    </fire>
    <repeat>
      <times>$2</times>
      <action>
        <repeat>
          <times>19</times>
          <action>
            <fire>
              <direction type="sequence">$1 * 3</direction>
              <speed type="sequence">0.15</speed>
              <bulletRef label="coil"><param>$1</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">360 / $2 - $1 * 57</direction>
          <speed>0.7</speed>
          <bulletRef label="coil"><param>$1</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>135</wait>
    <!-- While time stands still, the boss alone can move. -->
    <repeat>
      <times>1 + 3.4 * $rank</times>
      <action>
        <actionRef label="second-fan">
          <param>1 + 2 * $rank</param>
          <param>20 - 6 * $rank</param>
          <param>0</param>
          <param>2.4 + 1.2 * $rank</param>
        </actionRef>
        <wait>14</wait>
      </action>
    </repeat>
    <wait>170 - 120 * $rank</wait>
  </action>

  <bullet label="coil">
    <action>
      <wait>125</wait>
      <changeSpeed><speed>0.02</speed><term>10</term></changeSpeed>
      <wait>30</wait>
      <fire><direction type="relative">180 + $1 * 14</direction><speed>0.02</speed><bulletRef label="echo"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="echo">
    <action>
      <wait>45</wait>
      <changeSpeed><speed>1.5 + 0.6 * $rank</speed><term>90</term></changeSpeed>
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
