<?xml version="1.0"?>
<!-- Maelstrom: two whirlpools turn against each other. Their arms cross in cells that open as they fall.
     -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-sunwise">
    <repeat>
      <times>4 + 6.8 * $rank</times>
      <action>
        <actionRef label="tide-ring">
          <param>5 + 13 * $rank</param>
          <param>2.2 - 1.3 * $rank</param>
          <param>1.25 + 0.25 * $rank</param>
        </actionRef>
        <wait>10 - 7 * $rank</wait>
      </action>
    </repeat>
    <!-- Each arm is a dashed line. This is the gap between its dashes. -->
    <actionRef label="tide-ring">
      <param>5 + 13 * $rank</param>
      <param>17 - 7 * $rank</param>
      <param>1.25 + 0.25 * $rank</param>
    </actionRef>
  </action>

  <action label="top-widdershins">
    <repeat>
      <times>4 + 6.8 * $rank</times>
      <action>
        <actionRef label="undertow-ring">
          <param>5 + 13 * $rank</param>
          <param>-2.2 + 1.3 * $rank</param>
          <param>1.25 + 0.25 * $rank</param>
        </actionRef>
        <wait>10 - 7 * $rank</wait>
      </action>
    </repeat>
    <actionRef label="undertow-ring">
      <param>5 + 13 * $rank</param>
      <param>-17 + 7 * $rank</param>
      <param>1.25 + 0.25 * $rank</param>
    </actionRef>
  </action>

  <!-- A ring of $1, starting $2 degrees on from the last, at speed $3. -->
  <action label="tide-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="tide"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tide"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1, starting $2 degrees on from the last, at speed $3. -->
  <action label="undertow-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="undertow"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="undertow"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="tide"/>
  <bullet label="undertow"/>
</bulletml>
