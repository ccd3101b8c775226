<?xml version="1.0"?>
<!-- Tailwind: feathers fall, hang near the bottom, and are blown back up. Each is dodged twice, and is seen both
     times. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="moult"><param>170 + 20 * $rand</param></actionRef>
    <wait>80 - 42 * $rank</wait>
  </action>

  <!-- Strings of feathers about $1 degrees. -->
  <action label="moult">
    <repeat>
      <times>4 + 5 * $rank</times>
      <action>
        <actionRef label="feather-fan">
          <param>8 + 4 * $rank</param>
          <param>18 - 5 * $rank</param>
          <param>$1</param>
        </actionRef>
        <wait>5</wait>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is at $3 degrees. -->
  <action label="feather-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>3.3</speed>
      <bulletRef label="feather"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>3.3</speed><bulletRef label="feather"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It comes to rest some 450 pixels out. -->
  <bullet label="feather">
    <action>
      <wait>40</wait>
      <changeSpeed><speed>0.02</speed><term>190</term></changeSpeed>
      <wait>195</wait>
      <fire><direction type="absolute">0</direction><speed>0.1</speed><bulletRef label="updraught"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="updraught">
    <action>
      <changeSpeed><speed>1.2 + 0.5 * $rank</speed><term>150</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
