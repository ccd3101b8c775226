<?xml version="1.0"?>
<!-- Most cinders burn out without a shot. The odd one spits a short dash. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>$rand * (600 - 480 * $rank)</wait>
    <actionRef label="aimed-spit-line">
      <param>2</param>
      <param>0</param>
      <param>2.1 + 0.8 * $rank</param>
      <param>0.15</param>
    </actionRef>
    <wait>600</wait>
  </action>

  <!-- A line of $1, $2 degrees off the aim. The first has speed $3, and each next one $4 more. -->
  <action label="aimed-spit-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="spit"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="spit"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spit"/>
</bulletml>
