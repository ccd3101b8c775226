<?xml version="1.0"?>
<!-- A ripe seed bursts into a ring, which hangs for a moment and then opens out. Shoot the seed first. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="husk-ring"><param>10 + 20 * $rank</param><param>0</param><param>2.6</param></actionRef>
    <actionRef label="kernel-ring"><param>5 + 20 * $rank</param><param>18</param><param>1.5</param></actionRef>
  </action>

  <bullet label="husk">
    <action>
      <actionRef label="hang"><param>1.6</param></actionRef>
    </action>
  </bullet>

  <bullet label="kernel">
    <action>
      <actionRef label="hang"><param>1.1</param></actionRef>
    </action>
  </bullet>

  <action label="hang">
    <changeSpeed><speed>0.1</speed><term>35</term></changeSpeed>
    <wait>50</wait>
    <changeSpeed><speed>$1 + 1.1 * $rank</speed><term>50</term></changeSpeed>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees off the aim, with speed $3. -->
  <action label="husk-ring">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="husk"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="husk"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees off the aim, with speed $3. -->
  <action label="kernel-ring">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="kernel"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="kernel"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
