<?xml version="1.0"?>
<!-- A warden's stream for one player. It fires while the shield is up, and rests while it is down. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>6</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.2 + 1.8 * $rank</speed><bulletRef label="bolt"/></fire>
        <wait>16</wait>
      </action>
    </repeat>
    <actionRef label="spark-ring"><param>10 + 26 * $rank</param><param>0</param><param>1.3 + $rank</param></actionRef>
    <wait>144</wait>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees off the aim, with speed $3. -->
  <action label="spark-ring">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="spark"/></fire>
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

  <bullet label="bolt"/>
  <bullet label="spark"/>
</bulletml>
