<?xml version="1.0"?>
<!-- An aimed glance, which keeps the ships from settling. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>70</wait>
    <actionRef label="glance-line">
      <param>2 + 2 * $rank</param>
      <param>0</param>
      <param>2 + 0.7 * $rank</param>
      <param>0.25</param>
    </actionRef>
    <wait>90 - 70 * $rank</wait>
  </action>

  <!-- A line of $1, $2 degrees off the aim. The first has speed $3, and each next one $4 more. -->
  <action label="glance-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="glance"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="glance"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="glance"/>
</bulletml>
