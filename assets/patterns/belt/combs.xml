<?xml version="1.0"?>
<!-- Harpoon Line: rows of scales sink from the jaws, each row set between the last. Slip between two scales. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="row"><param>-210</param></actionRef>
    <actionRef label="row"><param>-280</param></actionRef>
  </action>

  <!-- Scales 140 pixels apart, from $1. -->
  <action label="row">
    <fire><direction type="absolute">90</direction><speed>$1</speed><bulletRef label="scale"/></fire>
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction type="absolute">90</direction>
          <speed type="sequence">140</speed>
          <bulletRef label="scale"/>
        </fire>
      </action>
    </repeat>
    <wait>90 - 26 * $rank</wait>
  </action>

  <!-- Its first tick carries it to its place, where it opens into an arc. -->
  <bullet label="scale">
    <action>
      <fire>
        <direction type="absolute">100</direction>
        <speed>1.1 + 0.25 * $rank</speed>
        <bulletRef label="tooth"/>
      </fire>
      <repeat>
        <times>5 + 3.4 * $rank</times>
        <action>
          <fire>
            <direction type="sequence">160 / (5 + 3.4 * $rank - (5 + 3.4 * $rank) % 1)</direction>
            <speed>1.1 + 0.25 * $rank</speed>
            <bulletRef label="tooth"/>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="tooth">
    <action>
      <changeSpeed><speed>0.02</speed><term>34</term></changeSpeed>
      <accel><horizontal>0</horizontal><vertical>1.2 + 0.6 * $rank</vertical><term>40</term></accel>
    </action>
  </bullet>
</bulletml>
