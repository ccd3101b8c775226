<?xml version="1.0"?>
<!-- Bulkhead Doors: on one side of the laser, walls come down with one door in each. On the other, rivets
     spray. They change sides whenever the laser rests. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-walls">
    <actionRef label="walls"><param>1</param></actionRef>
    <actionRef label="walls"><param>-1</param></actionRef>
  </action>

  <action label="top-rivets">
    <actionRef label="rivets"><param>-1</param></actionRef>
    <actionRef label="rivets"><param>1</param></actionRef>
  </action>

  <!-- Seven seconds of walls, on the left if $1 is 1 and on the right if it is -1. -->
  <action label="walls">
    <repeat>
      <times>4</times>
      <action>
        <actionRef label="wall"><param>$1</param><param>1 + 6 * $rand</param></actionRef>
        <wait>100</wait>
      </action>
    </repeat>
    <wait>20</wait>
  </action>

  <!-- Its door comes after $2 plates. -->
  <action label="wall">
    <actionRef label="row"><param>$1</param><param>$2</param><param>1.5 + 0.5 * $rank</param></actionRef>
    <actionRef label="row"><param>$1</param><param>$2</param><param>1.44 + 0.5 * $rank</param></actionRef>
  </action>

  <!-- One thickness of a wall, at speed $3. -->
  <action label="row">
    <fire><direction type="absolute">180 + $1</direction><speed>$3</speed><bulletRef label="plate"/></fire>
    <repeat>
      <times>$2</times>
      <action>
        <fire><direction type="sequence">$1 * 1.6</direction><speed>$3</speed><bulletRef label="plate"/></fire>
      </action>
    </repeat>
    <fire>
      <direction type="sequence">$1 * (24 - 10 * $rank)</direction>
      <speed>$3</speed>
      <bulletRef label="plate"/>
    </fire>
    <repeat>
      <times>44</times>
      <action>
        <fire><direction type="sequence">$1 * 1.6</direction><speed>$3</speed><bulletRef label="plate"/></fire>
      </action>
    </repeat>
  </action>

  <action label="rivets">
    <repeat>
      <times>10</times>
      <action>
        <actionRef label="rivet-fan">
          <param>6 + 8 * $rank</param>
          <param>15.5 - 8.5 * $rank</param>
          <param>180 + $1 * (47 + 10 * $rand)</param>
          <param>1.7 + 0.9 * $rank</param>
        </actionRef>
        <wait>40</wait>
      </action>
    </repeat>
    <wait>20</wait>
  </action>

  <!-- A fan of $1 at speed $4, $2 degrees apart, whose middle is $3 degrees from straight up. -->
  <action label="rivet-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>$4</speed>
      <bulletRef label="rivet"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="rivet"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="plate"/>
  <bullet label="rivet"/>
</bulletml>
