<?xml version="1.0"?>
<!-- Some swifts of each flock shake off a string of rain. The stage stops this gun before the others have fired. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>$rand * (800 - 560 * $rank)</wait>
    <fire><direction type="absolute">180</direction><speed>1.6 + 0.6 * $rank</speed><bulletRef label="rain"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="absolute">180</direction>
          <speed type="sequence">0.15</speed>
          <bulletRef label="rain"/>
        </fire>
      </action>
    </repeat>
    <wait>600</wait>
  </action>

  <bullet label="rain"/>
</bulletml>
