<?xml version="1.0"?>
<!-- Climbing Vines: a shoot winds half way down the field, and its stem withers behind it. It puts out sprays
     of leaves, which wait and then blow away. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">128 + 30 * $rand</direction>
      <speed>1.9</speed>
      <bulletRef label="shoot"/>
    </fire>
    <wait>160 - 40 * $rank</wait>
  </action>

  <bullet label="shoot">
    <action>
      <actionRef label="wind"><param>1.3</param></actionRef>
      <actionRef label="sprout"/>
      <actionRef label="wind"><param>-1.3</param></actionRef>
      <actionRef label="sprout"/>
      <actionRef label="wind"><param>1.3</param></actionRef>
      <actionRef label="wind"><param>-1.3</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- One bend, of $1 degrees a tick. -->
  <action label="wind">
    <changeDirection><direction type="sequence">$1</direction><term>36</term></changeDirection>
    <repeat>
      <times>9</times>
      <action>
        <fire><direction type="relative">0</direction><speed>0.02</speed><bulletRef label="stem"/></fire>
        <wait>4</wait>
      </action>
    </repeat>
  </action>

  <bullet label="stem">
    <action>
      <wait>110 + 20 * $rank</wait>
      <vanish/>
    </action>
  </bullet>

  <action label="sprout">
    <actionRef label="leaf-fan">
      <param>5 + 5.4 * $rank</param>
      <param>2.4 - 1 * $rank</param>
      <param>50</param>
      <param>2.2</param>
    </actionRef>
    <actionRef label="leaf-fan">
      <param>5 + 5.4 * $rank</param>
      <param>2.4 - 1 * $rank</param>
      <param>-50</param>
      <param>2.2</param>
    </actionRef>
  </action>

  <!-- It never quite stops, so that it keeps pointing the way that it will go. -->
  <bullet label="leaf">
    <action>
      <changeSpeed><speed>0.02</speed><term>30</term></changeSpeed>
      <wait>60</wait>
      <changeSpeed><speed>1.1 + 0.3 * $rank</speed><term>40</term></changeSpeed>
    </action>
  </bullet>

  <!-- A fan of $1 at speed $4, $2 degrees apart, whose middle is $3 degrees off its parent's course. -->
  <action label="leaf-fan">
    <fire>
      <direction type="relative">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>$4</speed>
      <bulletRef label="leaf"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="leaf"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
