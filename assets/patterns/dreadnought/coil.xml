<?xml version="1.0"?>
<!-- A generator's coil throws off a turning cross of sparks, in short dashes. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="spark-ring">
          <param>5 + 3.4 * $rank</param>
          <param>17</param>
          <param>1.4 + 0.5 * $rank</param>
        </actionRef>
        <repeat>
          <times>2 + 2.4 * $rank</times>
          <action>
            <wait>4</wait>
            <actionRef label="spark-ring">
              <param>5 + 3.4 * $rank</param>
              <param>360 / (5 + 3.4 * $rank - (5 + 3.4 * $rank) % 1) + 0.6</param>
              <param>1.4 + 0.5 * $rank</param>
            </actionRef>
          </action>
        </repeat>
        <wait>30 - 18 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 at speed $3, the first $2 degrees on from the last shot. -->
  <action label="spark-ring">
    <fire><direction type="sequence">$2</direction><speed>$3</speed><bulletRef label="spark"/></fire>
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
