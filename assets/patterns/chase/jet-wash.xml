<?xml version="1.0"?>
<!-- Jet Wash: an engine's exhaust fans out to its own side, in gusts. Ride a lane, and change lanes between gusts. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="gust"><param>180</param></actionRef>
    <actionRef label="gust"><param>191</param></actionRef>
    <actionRef label="gust"><param>185</param></actionRef>
  </action>

  <!-- Its inner edge is at $1 degrees. -->
  <action label="gust">
    <repeat>
      <times>6 + 19 * $rank</times>
      <action>
        <actionRef label="wash-fan">
          <param>5 + 5.4 * $rank</param>
          <param>25 - 11 * $rank</param>
          <param>$1</param>
        </actionRef>
        <wait>4.4 - 2.2 * $rank</wait>
      </action>
    </repeat>
    <wait>56 - 32 * $rank</wait>
  </action>

  <!-- A fan of $1, $2 degrees apart, from $3 degrees. -->
  <action label="wash-fan">
    <fire><direction type="absolute">$3</direction><bulletRef label="wash"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><bulletRef label="wash"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="wash">
    <speed>5</speed>
    <action>
      <changeSpeed><speed>1.45 + 1.4 * $rank</speed><term>24</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
