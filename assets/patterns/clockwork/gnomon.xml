<?xml version="1.0"?>
<!-- A gnomon rules the hour lines, to each side of its beam. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3 + 4 * $rank</times>
      <action>
        <actionRef label="line-fan">
          <param>4</param>
          <param>180</param>
          <param>1.8 + 0.6 * $rank</param>
          <param>132</param>
        </actionRef>
        <wait>6 - 3 * $rank</wait>
      </action>
    </repeat>
    <wait>80</wait>
  </action>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle at $2 degrees. -->
  <action label="line-fan">
    <fire><direction type="absolute">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="line"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="line"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="line"/>
</bulletml>
