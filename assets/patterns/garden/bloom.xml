<?xml version="1.0"?>
<!-- A bloom opens as a five-petalled flower, with one petal pointing at a ship. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.8 + $rank</speed><bulletRef label="tip"/></fire>
    <repeat>
      <times>4</times>
      <action>
        <actionRef label="petal"/>
        <fire>
          <direction type="sequence">36 / (3 + 7 * $rank - (3 + 7 * $rank) % 1)</direction>
          <speed>1.8 + $rank</speed>
          <bulletRef label="tip"/>
        </fire>
      </action>
    </repeat>
    <actionRef label="petal"/>
    <wait>150 - 85 * $rank</wait>
  </action>

  <!-- From one tip in to the heart, and out to just short of the next tip. -->
  <action label="petal">
    <repeat>
      <times>3 + 7 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">36 / (3 + 7 * $rank - (3 + 7 * $rank) % 1)</direction>
          <speed type="sequence">-0.7 / (3 + 7 * $rank - (3 + 7 * $rank) % 1)</speed>
          <bulletRef label="edge"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>2 + 7 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">36 / (3 + 7 * $rank - (3 + 7 * $rank) % 1)</direction>
          <speed type="sequence">0.7 / (3 + 7 * $rank - (3 + 7 * $rank) % 1)</speed>
          <bulletRef label="edge"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="tip"/>
  <bullet label="edge"/>
</bulletml>
