<?xml version="1.0"?>
<!-- Bow Wave: solid arrowheads come straight at a ship. Make one long move to get round each. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-wave">
    <repeat>
      <times>2</times>
      <action>
        <actionRef label="flank"><param>1</param></actionRef>
        <actionRef label="flank"><param>-1</param></actionRef>
        <wait>8</wait>
      </action>
    </repeat>
    <wait>125 - 80 * $rank</wait>
  </action>

  <action label="top-spray">
    <wait>40</wait>
    <actionRef label="spray-ring">
      <param>16 + 60 * $rank</param>
      <param>360 * $rand</param>
      <param>1.2 + 0.8 * $rank</param>
    </actionRef>
    <wait>50 - 65 * $rank</wait>
  </action>

  <!-- One side of the arrowhead: each bullet is wider and slower than the last. $1 is 1 or -1. -->
  <action label="flank">
    <fire><direction type="aim">0</direction><speed>2.1 + 1.8 * $rank</speed><bulletRef label="crest"/></fire>
    <repeat>
      <times>4 + 5 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">$1 * 1.5</direction>
          <speed type="sequence">-0.07</speed>
          <bulletRef label="crest"/>
        </fire>
      </action>
    </repeat>
    <!-- Behind the crest the wake opens out, and has room to pass. -->
    <repeat>
      <times>3 + 9 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">$1 * (13 - 7 * $rank)</direction>
          <speed type="sequence">-0.07</speed>
          <bulletRef label="wake"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="spray-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="spray"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="spray"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spray"/>
  <bullet label="crest"/>
  <bullet label="wake"/>
</bulletml>
