<?xml version="1.0"?>
<!-- Each bud of a stem winds out a curling spiral of leaves. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="leaf-ring">
      <param>3 + 3.4 * $rank</param>
      <param>10</param>
      <param>1.4 + 0.9 * $rank</param>
    </actionRef>
    <wait>18 - 9 * $rank</wait>
  </action>

  <bullet label="leaf">
    <action>
      <changeDirection><direction type="sequence">0.8</direction><term>70</term></changeDirection>
    </action>
  </bullet>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="leaf-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="leaf"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="leaf"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
