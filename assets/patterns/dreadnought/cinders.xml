<?xml version="1.0"?>
<!-- Cinders go up from the Stoker's stacks, and rain down on both sides. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="cinder-fan">
      <param>7 + 6 * $rank</param>
      <param>17 - 7 * $rank</param>
      <param>30 * $rand - 15</param>
      <param>1.9</param>
    </actionRef>
    <wait>60 - 30 * $rank</wait>
  </action>

  <bullet label="cinder">
    <action>
      <accel><horizontal>0</horizontal><vertical>2.9 + 0.5 * $rank</vertical><term>110</term></accel>
    </action>
  </bullet>

  <!-- A fan of $1 at speed $4, $2 degrees apart, whose middle is $3 degrees from straight up. -->
  <action label="cinder-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>$4</speed>
      <bulletRef label="cinder"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="cinder"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
