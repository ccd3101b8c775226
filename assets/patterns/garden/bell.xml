<?xml version="1.0"?>
<!-- A bellflower shakes out a shower of one ship's colour. That ship can sit under it, and the other keeps to
     the gaps between the strings. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>4 + 4.4 * $rank</times>
      <action>
        <actionRef label="pollen-fan">
          <param>7 + 4.4 * $rank</param>
          <param>13 - 3 * $rank</param>
          <param>180</param>
          <param>1.4 + 0.5 * $rank</param>
        </actionRef>
        <wait>7</wait>
      </action>
    </repeat>
    <wait>60 - 25 * $rank</wait>
    <repeat>
      <times>4 + 4.4 * $rank</times>
      <action>
        <actionRef label="pollen-fan">
          <param>6 + 4.4 * $rank</param>
          <param>13 - 3 * $rank</param>
          <param>180</param>
          <param>1.4 + 0.5 * $rank</param>
        </actionRef>
        <wait>7</wait>
      </action>
    </repeat>
    <wait>60 - 25 * $rank</wait>
  </action>

  <!-- A fan of $1 at speed $4, $2 degrees apart, whose middle is $3 degrees from straight up. -->
  <action label="pollen-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>$4</speed>
      <bulletRef label="pollen"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="pollen"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="pollen"/>
</bulletml>
