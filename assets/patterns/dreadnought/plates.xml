<?xml version="1.0"?>
<!-- Armour Belt: the hull sheds ring after ring of riveted plates. They drift apart as they fly, and each ring
     covers the gaps of the last. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="belt"><param>7 + 5.4 * $rank</param></actionRef>
        <wait>84 - 34 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 plates. -->
  <action label="belt">
    <fire>
      <direction type="sequence">160 / $1 + 360 / ($1 - $1 % 1)</direction>
      <speed>96</speed>
      <bulletRef label="plate"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>96</speed>
          <bulletRef label="plate"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it clear of the body. Its second lays three rows. -->
  <bullet label="plate">
    <action>
      <fire><direction type="relative">0</direction><speed>0.02</speed><bulletRef label="row"/></fire>
      <fire><direction type="relative">0</direction><speed>11</speed><bulletRef label="row"/></fire>
      <fire><direction type="relative">0</direction><speed>22</speed><bulletRef label="row"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="row">
    <action>
      <fire><direction type="relative">0</direction><speed>1.2 + 0.6 * $rank</speed><bulletRef label="rivet"/></fire>
      <fire>
        <direction type="relative">90</direction>
        <speed>11</speed>
        <bulletRef label="stud"><param>-90</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">90</direction>
        <speed>22</speed>
        <bulletRef label="stud"><param>-90</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-90</direction>
        <speed>11</speed>
        <bulletRef label="stud"><param>90</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-90</direction>
        <speed>22</speed>
        <bulletRef label="stud"><param>90</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="stud">
    <action>
      <fire><direction type="relative">$1</direction><speed>1.2 + 0.6 * $rank</speed><bulletRef label="rivet"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="rivet"/>
</bulletml>
