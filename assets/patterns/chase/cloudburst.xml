<?xml version="1.0"?>
<!-- Cloudburst: curtains of rain wind down from under the burning wings. Follow a lane as it bends, and change
     lanes where the rain lets up. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="shower"><param>-270</param><param>1</param></actionRef>
    <actionRef label="shower"><param>-240</param><param>-1</param></actionRef>
    <actionRef label="shower"><param>-300</param><param>1</param></actionRef>
    <actionRef label="shower"><param>-225</param><param>-1</param></actionRef>
  </action>

  <!-- Its left edge starts $1 pixels from the middle, and first bends the way of $2. -->
  <action label="shower">
    <fire><direction type="absolute">90</direction><speed>$1 + 600</speed><bulletRef label="rain"/></fire>
    <actionRef label="bend"><param>$2 * 1</param></actionRef>
    <actionRef label="bend"><param>$2 * 0.5</param></actionRef>
    <actionRef label="bend"><param>$2 * -0.5</param></actionRef>
    <actionRef label="bend"><param>$2 * -1</param></actionRef>
    <actionRef label="bend"><param>$2 * -0.5</param></actionRef>
    <actionRef label="bend"><param>$2 * 0.5</param></actionRef>
    <wait>64 - 34 * $rank</wait>
  </action>

  <!-- Rows that each shift by about $1. -->
  <action label="bend">
    <repeat>
      <times>1.4 + 2.7 * $rank</times>
      <action>
        <actionRef label="row">
          <param>$1 * (3.4 - 1.4 * $rank) + (5 - 2.2 * $rank)</param>
          <param>3 + 8 * $rank</param>
          <param>9 - 3 * $rank</param>
        </actionRef>
        <wait>12.5 - 6.4 * $rank</wait>
        <actionRef label="row">
          <param>$1 * (3.4 - 1.4 * $rank) - (5 - 2.2 * $rank)</param>
          <param>3 + 8 * $rank</param>
          <param>9 - 3 * $rank</param>
        </actionRef>
        <wait>12.5 - 6.4 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- Five curtains of $2 drops, $3 pixels apart, shifted by $1 from the last row. -->
  <action label="row">
    <fire>
      <direction type="absolute">90</direction>
      <speed type="sequence">$1 - 600</speed>
      <bulletRef label="rain"/>
    </fire>
    <repeat>
      <times>5</times>
      <action>
        <repeat>
          <times>$2 - 1</times>
          <action>
            <fire>
              <direction type="absolute">90</direction>
              <speed type="sequence">$3</speed>
              <bulletRef label="glint"/>
            </fire>
          </action>
        </repeat>
        <fire><direction type="absolute">90</direction><speed type="sequence">$3</speed><bulletRef label="rain"/></fire>
        <fire>
          <direction type="absolute">90</direction>
          <speed type="sequence">120 - $3 * ($2 - $2 % 1)</speed>
          <bulletRef label="rain"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="rain">
    <action>
      <fire><direction type="absolute">180</direction><speed>1.15</speed><bulletRef label="edge"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="glint">
    <action>
      <fire><direction type="absolute">180</direction><speed>1.15</speed><bulletRef label="drop"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="edge"/>

  <bullet label="drop"/>
</bulletml>
