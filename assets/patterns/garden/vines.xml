<?xml version="1.0"?>
<!-- Climbing Vines: shoots wind down the field and put out leaves. The leaves wait, and then blow sideways.
     -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">-24</direction>
      <speed>2.6</speed>
      <bulletRef label="shoot"><param>1</param></bulletRef>
    </fire>
    <wait>20</wait>
    <fire>
      <direction type="absolute">112 + 16 * $rand</direction>
      <speed>2.6</speed>
      <bulletRef label="shoot"><param>1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">248 - 16 * $rand</direction>
      <speed>2.6</speed>
      <bulletRef label="shoot"><param>-1</param></bulletRef>
    </fire>
    <wait>230 - 125 * $rank</wait>
  </action>

  <!-- $1 is the way that it bends first. -->
  <bullet label="shoot">
    <action>
      <repeat>
        <times>3</times>
        <action>
          <changeDirection><direction type="sequence">$1 * 1.2</direction><term>40</term></changeDirection>
          <actionRef label="sprout"/>
          <changeDirection><direction type="sequence">-$1 * 1.2</direction><term>40</term></changeDirection>
          <actionRef label="sprout"/>
        </action>
      </repeat>
    </action>
  </bullet>

  <action label="sprout">
    <repeat>
      <times>2 + 4 * $rank</times>
      <action>
        <fire><direction type="relative">65</direction><speed>0.4</speed><bulletRef label="leaf"/></fire>
        <fire><direction type="relative">-65</direction><speed>0.4</speed><bulletRef label="leaf"/></fire>
        <wait>40 / (2 + 4 * $rank - (2 + 4 * $rank) % 1)</wait>
      </action>
    </repeat>
  </action>

  <bullet label="leaf">
    <action>
      <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
      <wait>80</wait>
      <changeSpeed><speed>0.9 + 0.5 * $rank</speed><term>90</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
