<?xml version="1.0"?>
<!-- A pan of the balance tips out a row of weights, which stop and then fall straight down. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="weight-line">
      <param>3 + 3.4 * $rank</param>
      <param>100</param>
      <param>0.6 + $rand</param>
      <param>3.4 - 2 * $rank</param>
    </actionRef>
    <wait>90 - 45 * $rank</wait>
  </action>

  <bullet label="weight">
    <action>
      <changeSpeed><speed>0</speed><term>35</term></changeSpeed>
      <wait>40</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <wait>5</wait>
      <changeSpeed><speed>1.8 + 1.2 * $rank</speed><term>30</term></changeSpeed>
    </action>
  </bullet>

  <!-- A line of $1 bullets at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="weight-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="weight"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="weight"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
