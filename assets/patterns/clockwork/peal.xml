<?xml version="1.0"?>
<!-- A bell rings on each bar: short arcs, with wide gaps between them. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="next-lip-ring">
      <param>7 + 3.4 * $rank</param>
      <param>17</param>
      <param>26</param>
    </actionRef>
    <wait>96</wait>
  </action>

  <!-- Its one step takes it to the lip of the bell. -->
  <bullet label="lip">
    <action>
      <actionRef label="own-note-fan">
        <param>3 + 5 * $rank</param>
        <param>0</param>
        <param>1.5 + 0.6 * $rank</param>
        <param>9 + 4 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. -->
  <action label="next-lip-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="lip"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="lip"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle $2 degrees off its heading. -->
  <action label="own-note-fan">
    <fire><direction type="relative">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="note"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="note"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="note"/>
</bulletml>
