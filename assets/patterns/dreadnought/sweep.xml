<?xml version="1.0"?>
<!-- Searchlights: two broad beams turn like a lighthouse's, and their grain opens as it spreads. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="beams"><param>3.8 + 3.4 * $rank</param></actionRef>
        <wait>14 - 4 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- Each has $1 strands behind a bright edge. -->
  <action label="beams">
    <fire><direction type="sequence">9</direction><speed>64</speed><bulletRef label="lens"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <repeat>
          <times>$1</times>
          <action>
            <fire><direction type="sequence">11</direction><speed>64</speed><bulletRef label="lamp"/></fire>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">180 - 11 * ($1 - $1 % 1)</direction>
          <speed>64</speed>
          <bulletRef label="lens"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="lamp">
    <action>
      <fire><direction type="relative">0</direction><speed>1.3 + 0.6 * $rank</speed><bulletRef label="ray"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="lens">
    <action>
      <fire><direction type="relative">0</direction><speed>1.3 + 0.6 * $rank</speed><bulletRef label="edge"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="ray"/>

  <bullet label="edge"/>
</bulletml>
