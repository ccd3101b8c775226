<?xml version="1.0"?>
<!-- The Night Garden: each core opens a flower in one ship's colour, so each ship can stay under one core. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="next-bud-ring">
      <param>7 + 5.4 * $rank</param>
      <param>19</param>
      <param>30</param>
    </actionRef>
    <wait>80 - 36 * $rank</wait>
  </action>

  <!-- Its one step takes it clear of the core, where it opens into a petal. -->
  <bullet label="bud">
    <action>
      <actionRef label="petal"><param>1</param></actionRef>
      <actionRef label="petal"><param>-1</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- The edge on side $1, from its tip to its widest and back. -->
  <action label="petal">
    <fire>
      <direction type="relative">0</direction>
      <speed>1.8 + 1.5 * $rank</speed>
      <bulletRef label="petal"/>
    </fire>
    <repeat>
      <times>4 + 8 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">$1 * 6 / (4 + 8 * $rank)</direction>
          <speed type="sequence">-0.22 / (4 + 8 * $rank)</speed>
          <bulletRef label="petal"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>4 + 8 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">-$1 * 5.5 / (4 + 8 * $rank)</direction>
          <speed type="sequence">-0.42 / (4 + 8 * $rank)</speed>
          <bulletRef label="petal"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. -->
  <action label="next-bud-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="bud"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="bud"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="petal"/>
</bulletml>
