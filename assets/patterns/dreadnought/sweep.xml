<?xml version="1.0"?>
<!-- A radar sweep: dashed spokes that turn, and hurry clear of the boss first. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="blip-ring"><param>16 + 12 * $rank</param><param>11</param><param>6.5</param></actionRef>
        <repeat>
          <times>3 + 3.4 * $rank</times>
          <action>
            <wait>4</wait>
            <actionRef label="blip-ring">
              <param>16 + 12 * $rank</param>
              <param>360 / (16 + 12 * $rank - (16 + 12 * $rank) % 1) + 0.5</param>
              <param>6.5</param>
            </actionRef>
          </action>
        </repeat>
        <wait>50 - 29 * $rank</wait>
      </action>
    </repeat>
  </action>

  <bullet label="blip">
    <action>
      <changeSpeed><speed>1.3 + 0.5 * $rank</speed><term>28</term></changeSpeed>
    </action>
  </bullet>

  <!-- A ring of $1 at speed $3, the first $2 degrees on from the last shot. -->
  <action label="blip-ring">
    <fire><direction type="sequence">$2</direction><speed>$3</speed><bulletRef label="blip"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="blip"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
