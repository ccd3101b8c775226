<?xml version="1.0"?>
<!-- A main battery's three barrels: one on the ship and one to each side. They leave its flanks clear for the
     tether. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="shell-line">
      <param>5 + 5.4 * $rank</param>
      <param>-32</param>
      <param>1.3 + 0.6 * $rank</param>
      <param>0.07</param>
    </actionRef>
    <actionRef label="shell-line">
      <param>5 + 5.4 * $rank</param>
      <param>0</param>
      <param>1.3 + 0.6 * $rank</param>
      <param>0.07</param>
    </actionRef>
    <actionRef label="shell-line">
      <param>5 + 5.4 * $rank</param>
      <param>32</param>
      <param>1.3 + 0.6 * $rank</param>
      <param>0.07</param>
    </actionRef>
    <wait>160 - 55 * $rank</wait>
  </action>

  <!-- A line of $1, $2 degrees off the aim. The first has speed $3, and each next one $4 more. -->
  <action label="shell-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="shell"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="shell"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="shell"/>
</bulletml>
