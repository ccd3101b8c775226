<?xml version="1.0"?>
<!-- Slow rings of pollen, which fill the air behind a main pattern. They hurry clear of the boss first. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>40</wait>
    <actionRef label="pollen-ring">
      <param>15 + 10 * $rank</param>
      <param>360 * $rand</param>
      <param>6</param>
    </actionRef>
    <wait>65 - 25 * $rank</wait>
  </action>

  <bullet label="pollen">
    <action>
      <changeSpeed><speed>1.1 + 0.4 * $rank</speed><term>28</term></changeSpeed>
    </action>
  </bullet>

  <!-- A ring of $1 at speed $3, the first $2 degrees from straight up. -->
  <action label="pollen-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="pollen"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="pollen"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
