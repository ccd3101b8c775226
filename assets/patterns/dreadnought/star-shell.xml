<?xml version="1.0"?>
<!-- Slow rings that hang in the lanes of Every Gun That Bears. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>90</wait>
    <actionRef label="flare-ring">
      <param>16 + 28 * $rank</param>
      <param>360 * $rand</param>
      <param>7</param>
    </actionRef>
    <wait>40 - 40 * $rank</wait>
  </action>

  <bullet label="flare">
    <action>
      <changeSpeed><speed>0.9 + 0.1 * $rank</speed><term>30</term></changeSpeed>
    </action>
  </bullet>

  <!-- A ring of $1 at speed $3, the first $2 degrees from straight up. -->
  <action label="flare-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="flare"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="flare"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
