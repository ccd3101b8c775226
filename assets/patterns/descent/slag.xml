<?xml version="1.0"?>
<!-- An aimed gout of slag, which keeps the ships from settling. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>70</wait>
    <fire><direction type="aim">0</direction><speed>2.3 + 0.8 * $rank</speed><bulletRef label="slag"/></fire>
    <actionRef label="next-trail-line">
      <param>2 + 4 * $rank</param>
      <param>0</param>
      <param>2.1 + 0.8 * $rank</param>
      <param>-0.1</param>
    </actionRef>
    <wait>70 - 40 * $rank</wait>
  </action>

  <!-- A line of $1, $2 degrees on from the last shot. The first has speed $3, and each next one $4 more. -->
  <action label="next-trail-line">
    <fire><direction type="sequence">$2</direction><speed>$3</speed><bulletRef label="trail"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="trail"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="slag"/>
  <bullet label="trail"/>
</bulletml>
