<?xml version="1.0"?>
<!-- Gear Train: the thin rings that fall between the gears. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>60</wait>
    <actionRef label="filing-ring">
      <param>14 + 50 * $rank</param>
      <param>0</param>
      <param>1.3 + 0.7 * $rank</param>
    </actionRef>
    <wait>70 - 75 * $rank</wait>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees off the aim, with speed $3. -->
  <action label="filing-ring">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="filing"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="filing"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="filing"/>
</bulletml>
