<?xml version="1.0"?>
<!-- A barge's wheel of spokes, which turns a little with each volley and then rests. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>4 + 7 * $rank</times>
      <action>
        <actionRef label="spoke-ring">
          <param>9 + 13 * $rank</param>
          <param>2.5</param>
          <param>1.4 + 1.1 * $rank</param>
        </actionRef>
        <wait>9 - 4 * $rank</wait>
      </action>
    </repeat>
    <wait>75 - 40 * $rank</wait>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="spoke-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="spoke"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="spoke"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spoke"/>
</bulletml>
