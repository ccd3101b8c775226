<?xml version="1.0"?>
<!-- A skiff's aimed fan, which widens with the rank. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="shot-fan">
      <param>1 + 3.4 * $rank</param>
      <param>24 - 13 * $rank</param>
      <param>0</param>
      <param>1.6 + 1.5 * $rank</param>
    </actionRef>
    <wait>130 - 70 * $rank</wait>
  </action>

  <!-- One bullet at $3 degrees off the aim and $1 to each side, $2 degrees apart, at speed $4. -->
  <action label="shot-fan">
    <fire><direction type="aim">$3 - $2 * ($1 - $1 % 1)</direction><speed>$4</speed><bulletRef label="shot"/></fire>
    <repeat>
      <times>2 * ($1 - $1 % 1)</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="shot"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="shot"/>
</bulletml>
