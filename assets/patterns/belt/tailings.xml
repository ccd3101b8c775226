<?xml version="1.0"?>
<!-- Spoil Heap: rubble is thrown up and rains down, so the danger comes from above, not from the boss. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>8 + 4 * $rank</times>
      <action>
        <actionRef label="throw"><param>1</param></actionRef>
        <actionRef label="throw"><param>-1</param></actionRef>
      </action>
    </repeat>
    <fire><direction type="aim">0</direction><speed>1.7 + 0.8 * $rank</speed><bulletRef label="boulder"/></fire>
  </action>

  <!-- A rock and a spray of pebbles, to the side of $1. -->
  <action label="throw">
    <fire>
      <direction type="absolute">$1 * 75 * $rand</direction>
      <speed>1.4 + 1.2 * $rand</speed>
      <bulletRef label="rock"/>
    </fire>
    <fire>
      <direction type="absolute">$1 * 90 * $rand</direction>
      <speed>1.2 + 1.6 * $rand</speed>
      <bulletRef label="pebble"/>
    </fire>
    <repeat>
      <times>2 + 4 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.03</speed>
          <bulletRef label="pebble"/>
        </fire>
      </action>
    </repeat>
    <wait>13 - 6 * $rank</wait>
  </action>

  <bullet label="pebble">
    <action>
      <actionRef label="fall"><param>1.6</param></actionRef>
    </action>
  </bullet>

  <bullet label="rock">
    <action>
      <actionRef label="fall"><param>1.2</param></actionRef>
    </action>
  </bullet>

  <!-- The throw dies away while gravity brings the bullet to speed $1. -->
  <action label="fall">
    <changeSpeed><speed>0</speed><term>200</term></changeSpeed>
    <accel><vertical>$1 + 0.5 * $rank</vertical><term>110</term></accel>
  </action>

  <bullet label="boulder"/>
</bulletml>
