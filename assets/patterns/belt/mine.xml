<?xml version="1.0"?>
<!-- A mine's slow ring. It ignores the ships and takes up room. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="spark-ring">
      <param>8 + 22 * $rank</param>
      <param>360 * $rand</param>
      <param>1.1 + 0.8 * $rank</param>
    </actionRef>
    <wait>150 - 60 * $rank</wait>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="spark-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="spark"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="spark"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spark"/>
</bulletml>
