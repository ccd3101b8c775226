<?xml version="1.0"?>
<!-- A hatch leaks only upwards and to the sides: below it there is room for the tether. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="leak-fan">
      <param>6</param>
      <param>0</param>
      <param>1.5 + 0.6 * $rank</param>
      <param>200 + 20 * $rand</param>
    </actionRef>
    <wait>28 - 20 * $rank</wait>
  </action>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle at $2 degrees. -->
  <action label="leak-fan">
    <fire><direction type="absolute">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="leak"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="leak"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="leak"/>
</bulletml>
