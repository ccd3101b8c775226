<?xml version="1.0"?>
<!-- Scythe Dance: a blade of one ship's colour is flung wide and sweeps in at the other. The two arms cut in
     turn, so one ship dodges while the other feeds. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">105</direction><speed>1.5 + 0.4 * $rank</speed><bulletRef label="edge"/></fire>
    <repeat>
      <times>5 + 5.4 * $rank</times>
      <action>
        <repeat>
          <times>10 + 2.4 * $rank</times>
          <action>
            <fire>
              <direction type="sequence">-(11.5 - 1.8 * $rank)</direction>
              <speed type="sequence">0.07 - 0.012 * $rank</speed>
              <bulletRef label="edge"/>
            </fire>
          </action>
        </repeat>
        <wait>4</wait>
        <fire>
          <direction type="sequence">(11.5 - 1.8 * $rank) * (10 + 2.4 * $rank - (10 + 2.4 * $rank) % 1)</direction>
          <speed>1.5 + 0.4 * $rank</speed>
          <bulletRef label="edge"/>
        </fire>
      </action>
    </repeat>
    <wait>105 - 35 * $rank</wait>
  </action>

  <bullet label="edge">
    <action>
      <changeDirection><direction type="sequence">-0.8</direction><term>80</term></changeDirection>
    </action>
  </bullet>
</bulletml>
