<?xml version="1.0"?>
<!-- Egg Case: cases are lobbed, stop and hatch into rings. Watch where they land, not the boss. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">105 + 20 * $rand</direction><speed>4.4</speed><bulletRef label="case"/></fire>
    <wait>55 - 33 * $rank</wait>
    <fire><direction type="absolute">215 + 20 * $rand</direction><speed>3.4</speed><bulletRef label="case"/></fire>
    <wait>55 - 33 * $rank</wait>
    <fire><direction type="absolute">125 + 20 * $rand</direction><speed>3.4</speed><bulletRef label="case"/></fire>
    <wait>55 - 33 * $rank</wait>
    <fire><direction type="absolute">255 - 20 * $rand</direction><speed>4.4</speed><bulletRef label="case"/></fire>
    <wait>55 - 33 * $rank</wait>
  </action>

  <bullet label="case">
    <action>
      <changeSpeed><speed>0</speed><term>70</term></changeSpeed>
      <wait>85</wait>
      <actionRef label="nymph-ring">
        <param>10 + 20 * $rank</param>
        <param>0</param>
        <param>1.6 + 0.9 * $rank</param>
      </actionRef>
      <actionRef label="shell-ring">
        <param>10 + 20 * $rank</param>
        <param>180 / (10 + 20 * $rank)</param>
        <param>1.15 + 0.7 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1, starting $2 degrees off the aim, at speed $3. -->
  <action label="nymph-ring">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="nymph"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="nymph"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1, starting $2 degrees off the aim, at speed $3. -->
  <action label="shell-ring">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="shell"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="shell"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="nymph"/>
  <bullet label="shell"/>
</bulletml>
