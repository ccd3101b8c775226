<?xml version="1.0"?>
<!-- Slag Fans: each arm throws an aimed fan of long ribs. Step into the lane beside the middle rib. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="layer"><param>0</param></actionRef>
    <actionRef label="layer"><param>1</param></actionRef>
    <actionRef label="layer"><param>2</param></actionRef>
    <actionRef label="layer"><param>3</param></actionRef>
    <wait>165 - 115 * $rank</wait>
  </action>

  <!-- Layer $1 flies faster than the one before, and overtakes it. -->
  <action label="layer">
    <actionRef label="slag-fan">
      <param>3 + 8 * $rank</param>
      <param>20 - 13 * $rank</param>
      <param>0</param>
      <param>1.4 + $rank + $1 * (0.2 + 0.15 * $rank)</param>
    </actionRef>
    <wait>4</wait>
  </action>

  <!-- One bullet at $3 degrees off the aim and $1 to each side, $2 degrees apart, at speed $4. -->
  <action label="slag-fan">
    <fire><direction type="aim">$3 - $2 * ($1 - $1 % 1)</direction><speed>$4</speed><bulletRef label="slag"/></fire>
    <repeat>
      <times>2 * ($1 - $1 % 1)</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="slag"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="slag"/>
</bulletml>
