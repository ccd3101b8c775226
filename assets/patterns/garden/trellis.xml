<?xml version="1.0"?>
<!-- Trellis: slanting laths sink down the whole field, one set in each ship's colour. Cross the other's where a
     lath is broken. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">90</direction><speed>-300</speed><bulletRef label="nail"/></fire>
    <repeat>
      <times>3000</times>
      <action>
        <repeat>
          <times>2</times>
          <action>
            <repeat>
              <times>7</times>
              <action>
                <actionRef label="laths"/>
                <wait>7</wait>
              </action>
            </repeat>
            <fire><direction type="absolute">90</direction><speed type="sequence">44</speed><bulletRef label="nail"/></fire>
            <wait>28</wait>
          </action>
        </repeat>
        <fire>
          <direction type="absolute">90</direction>
          <speed type="sequence">-242</speed>
          <bulletRef label="nail"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- One piece of each of five laths, 121 pixels apart. -->
  <action label="laths">
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction type="absolute">90</direction>
          <speed type="sequence">121</speed>
          <bulletRef label="nail"/>
        </fire>
      </action>
    </repeat>
    <fire>
      <direction type="absolute">90</direction>
      <speed type="sequence">11 - 484</speed>
      <bulletRef label="nail"/>
    </fire>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="nail">
    <action>
      <fire><direction type="absolute">180</direction><speed>1.3 + 0.6 * $rank</speed><bulletRef label="lath"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="lath"/>
</bulletml>
