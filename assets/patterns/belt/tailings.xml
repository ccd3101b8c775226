<?xml version="1.0"?>
<!-- Spoil Heap: rocks are thrown up, and burst into heaps of pebbles that rain down, so the danger comes from
     above, not from the boss. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>4 + 3 * $rank</times>
      <action>
        <actionRef label="throw"><param>1</param></actionRef>
        <actionRef label="throw"><param>-1</param></actionRef>
      </action>
    </repeat>
    <fire><direction type="aim">0</direction><speed>1.7 + 0.8 * $rank</speed><bulletRef label="boulder"/></fire>
  </action>

  <!-- A rock, to the side of $1. -->
  <action label="throw">
    <fire>
      <direction type="absolute">$1 * (25 + 60 * $rand)</direction>
      <speed>1.5 + 5.5 * $rand</speed>
      <bulletRef label="rock"/>
    </fire>
    <wait>22 - 10 * $rank</wait>
  </action>

  <bullet label="rock">
    <action>
      <changeSpeed><speed>0.02</speed><term>60</term></changeSpeed>
      <wait>60</wait>
      <fire><direction type="absolute">0</direction><speed>1.4</speed><bulletRef label="pebble"/></fire>
      <fire><direction type="absolute">-56.3</direction><speed>0.72</speed><bulletRef label="pebble"/></fire>
      <fire><direction type="absolute">56.3</direction><speed>0.72</speed><bulletRef label="pebble"/></fire>
      <fire><direction type="absolute">-120.3</direction><speed>1.39</speed><bulletRef label="pebble"/></fire>
      <fire><direction type="absolute">180</direction><speed>0.7</speed><bulletRef label="pebble"/></fire>
      <fire><direction type="absolute">120.3</direction><speed>1.39</speed><bulletRef label="pebble"/></fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It spreads to its place in the heap, and falls. -->
  <bullet label="pebble">
    <action>
      <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
      <accel><horizontal>0</horizontal><vertical>1.3 + 0.6 * $rank</vertical><term>60</term></accel>
    </action>
  </bullet>

  <bullet label="boulder"/>
</bulletml>
