<?xml version="1.0"?>
<!-- A glare, for the higher difficulties: a fast fan at one ship. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>150 - 54 * $rank - 60 * $rank * $rank</wait>
    <actionRef label="glare-fan">
      <param>5</param>
      <param>0</param>
      <param>36</param>
      <param>2 + 1.1 * $rank + 0.4 * $rank * $rank</param>
    </actionRef>
  </action>

  <!-- A fan of $1 with speed $4, $3 degrees wide, its middle $2 degrees off the aim. -->
  <action label="glare-fan">
    <fire><direction type="aim">$2 - $3 / 2</direction><speed>$4</speed><bulletRef label="glare"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$3 / ($1 - $1 % 1 - 1)</direction>
          <speed>$4</speed>
          <bulletRef label="glare"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="glare"/>
</bulletml>
