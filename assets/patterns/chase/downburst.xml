<?xml version="1.0"?>
<!-- Downburst: a hammering stream, which the nearer ship leads away, with a break to turn back in. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>6 + 6 * $rank</times>
      <action>
        <actionRef label="hail-fan"><param>3</param><param>1.2</param><param>0</param></actionRef>
        <wait>9.5 - 3 * $rank</wait>
      </action>
    </repeat>
    <wait>80</wait>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is $3 degrees off the aim. -->
  <action label="hail-fan">
    <fire>
      <direction type="aim">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>2.2 + 0.6 * $rank</speed>
      <bulletRef label="hail"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>2.2 + 0.6 * $rank</speed><bulletRef label="hail"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="hail"/>
</bulletml>
