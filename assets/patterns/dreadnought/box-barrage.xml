<?xml version="1.0"?>
<!-- Box Barrage: shells walk down one side of the field, and each throws a line across it. The two sides close
     like a zip. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">180</direction><speed>2.6</speed><bulletRef label="shell"/></fire>
    <wait>210 - 110 * $rank</wait>
  </action>

  <bullet label="shell">
    <action>
      <wait>10 + 30 * $rand</wait>
      <repeat>
        <times>5</times>
        <action>
          <actionRef label="splinter-line">
            <param>5 + 7 * $rank</param>
            <param>104</param>
            <param>0.9 + 0.2 * $rank</param>
            <param>0.06</param>
          </actionRef>
          <wait>44</wait>
        </action>
      </repeat>
    </action>
  </bullet>

  <!-- A line of $1, $2 degrees from straight up. The first has speed $3, and each next one $4 more. -->
  <action label="splinter-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="splinter"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="splinter"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="splinter"/>
</bulletml>
