<?xml version="1.0"?>
<!-- Spoil Heap: rubble is thrown up and rains down, so the danger comes from above, not from the boss. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>12 + 12 * $rank</times>
      <action>
        <fire>
          <direction type="absolute">150 * $rand - 75</direction>
          <speed>1.2 + 1.2 * $rand</speed>
          <bulletRef label="rock"/>
        </fire>
        <fire>
          <direction type="absolute">30 + 60 * $rand</direction>
          <speed>1 + 1.8 * $rand</speed>
          <bulletRef label="pebble"/>
        </fire>
        <repeat>
          <times>1 + 5 * $rank</times>
          <action>
            <fire>
              <direction type="absolute">180 * $rand - 90</direction>
              <speed>1 + 1.8 * $rand</speed>
              <bulletRef label="pebble"/>
            </fire>
          </action>
        </repeat>
        <wait>19 - 13 * $rank</wait>
      </action>
    </repeat>
    <fire><direction type="aim">0</direction><speed>1.7 + 1.3 * $rank</speed><bulletRef label="boulder"/></fire>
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
    <accel><vertical>$1 + 0.9 * $rank</vertical><term>110</term></accel>
  </action>

  <bullet label="boulder"/>
</bulletml>
