<?xml version="1.0"?>
<!-- Scythe Dance: a blade is flung wide and sweeps in across the field. The two arms cut in turn. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2 + 3.4 * $rank</times>
      <action>
        <actionRef label="blade"/>
        <wait>6</wait>
      </action>
    </repeat>
    <wait>130 - 75 * $rank</wait>
  </action>

  <action label="blade">
    <fire><direction type="aim">105</direction><speed>1.5 + $rank</speed><bulletRef label="edge"/></fire>
    <repeat>
      <times>10 + 14 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">-(10 - 5.4 * $rank)</direction>
          <speed type="sequence">0.075 - 0.04 * $rank</speed>
          <bulletRef label="edge"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="edge">
    <action>
      <changeDirection><direction type="sequence">-0.8</direction><term>80</term></changeDirection>
    </action>
  </bullet>
</bulletml>
