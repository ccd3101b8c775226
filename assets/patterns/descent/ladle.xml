<?xml version="1.0"?>
<!-- A ladle slops over: five ropes that arch and then fall straight. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="slop"><param>2 + $rand</param></actionRef>
    <wait>100 - 30 * $rank</wait>
  </action>

  <!-- $1 is how far it reaches. -->
  <action label="slop">
    <repeat>
      <times>6 + 12 * $rank</times>
      <action>
        <actionRef label="drop-fan">
          <param>5</param>
          <param>180</param>
          <param>$1</param>
          <param>150</param>
        </actionRef>
        <wait>5 - 3 * $rank</wait>
      </action>
    </repeat>
  </action>

  <bullet label="drop">
    <action>
      <changeSpeed><speed>0</speed><term>90</term></changeSpeed>
      <accel><horizontal>0</horizontal><vertical>2 + 0.6 * $rank</vertical><term>90</term></accel>
    </action>
  </bullet>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle at $2 degrees. -->
  <action label="drop-fan">
    <fire><direction type="absolute">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="drop"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="drop"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
