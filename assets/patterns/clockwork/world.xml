<?xml version="1.0"?>
<!-- A planet sends its moons after a ship, slowly, since it passes so near. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>120 + 160 * $rand</wait>
    <actionRef label="aimed-moon-line">
      <param>2 + 3 * $rank</param>
      <param>0</param>
      <param>0.8 + 0.6 * $rank</param>
      <param>0.08</param>
    </actionRef>
    <wait>260 - 140 * $rank</wait>
  </action>

  <!-- A line of $1, $2 degrees off the aim. The first has speed $3, and each next one $4 more. -->
  <action label="aimed-moon-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="moon"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="moon"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="moon"/>
</bulletml>
