<?xml version="1.0"?>
<!-- A moonlet breaks into a thin ring. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="chip-ring">
      <param>5 + 5 * $rank</param>
      <param>360 * $rand</param>
      <param>1.3</param>
    </actionRef>
  </action>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="chip-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="chip"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="chip"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="chip"/>
</bulletml>
