<?xml version="1.0"?>
<!-- A borer throws its spoil out to the sides before it dives. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="aimed-spoil-line">
      <param>3 + 5 * $rank</param>
      <param>38</param>
      <param>1.6</param>
      <param>0.12</param>
    </actionRef>
    <actionRef label="aimed-spoil-line">
      <param>3 + 5 * $rank</param>
      <param>-38</param>
      <param>1.6</param>
      <param>0.12</param>
    </actionRef>
    <wait>600</wait>
  </action>

  <!-- A line of $1, $2 degrees off the aim. The first has speed $3, and each next one $4 more. -->
  <action label="aimed-spoil-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="spoil"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="spoil"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spoil"/>
</bulletml>
