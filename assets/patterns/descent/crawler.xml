<?xml version="1.0"?>
<!-- A crawler on the left wall rakes the shaft with three slanting dashes. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3 + 5 * $rank</times>
      <action>
        <actionRef label="rivet-fan">
          <param>3</param>
          <param>135</param>
          <param>1.9 + 0.6 * $rank</param>
          <param>50</param>
        </actionRef>
        <wait>5 - 2.5 * $rank</wait>
      </action>
    </repeat>
    <wait>120 - 30 * $rank</wait>
  </action>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle at $2 degrees. -->
  <action label="rivet-fan">
    <fire><direction type="absolute">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="rivet"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="rivet"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="rivet"/>
</bulletml>
