<?xml version="1.0"?>
<!-- Spoil Heap: rubble is thrown up and rains down, so the danger comes from above, not from the boss. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>12 + 12 * $rank</times>
      <action>
        <fire>
          <direction type="absolute">130 * $rand - 65</direction>
          <speed>1.3 + 1.3 * $rand</speed>
          <bulletRef label="rock"/>
        </fire>
        <repeat>
          <times>2 + 7 * $rank</times>
          <action>
            <fire>
              <direction type="absolute">170 * $rand - 85</direction>
              <speed>1.2 + 1.6 * $rand</speed>
              <bulletRef label="pebble"/>
            </fire>
          </action>
        </repeat>
        <wait>14 - 9 * $rank</wait>
      </action>
    </repeat>
    <fire><direction type="aim">0</direction><speed>1.7 + 1.3 * $rank</speed><bulletRef label="boulder"/></fire>
  </action>

  <bullet label="pebble">
    <action>
      <actionRef label="fall"><param>1.8</param></actionRef>
    </action>
  </bullet>

  <bullet label="rock">
    <action>
      <actionRef label="fall"><param>1.4</param></actionRef>
    </action>
  </bullet>

  <!-- The throw dies away while gravity brings the bullet to speed $1. -->
  <action label="fall">
    <changeSpeed><speed>0</speed><term>130</term></changeSpeed>
    <accel><vertical>$1 + 0.9 * $rank</vertical><term>150</term></accel>
  </action>

  <bullet label="boulder"/>
</bulletml>
