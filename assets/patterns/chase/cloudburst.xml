<?xml version="1.0"?>
<!-- Cloudburst: ropes of rain sway from the burning wings. Keep to a lane as it swings, and change lanes where the
     ropes break. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="pour"><param>176</param><param>1</param></actionRef>
    <actionRef label="pour"><param>187</param><param>-1</param></actionRef>
    <actionRef label="pour"><param>184</param><param>-1</param></actionRef>
    <actionRef label="pour"><param>173</param><param>1</param></actionRef>
  </action>

  <!-- One length of rope, which starts about $1 degrees and swings the way of $2. -->
  <action label="pour">
    <fire><direction type="absolute">$1 + 96</direction><bulletRef label="spray"/></fire>
    <repeat>
      <times>8 + 56 * $rank</times>
      <action>
        <actionRef label="ropes">
          <param>$2 * (0.14 - 0.05 * $rank)</param>
          <param>9 + 4.4 * $rank</param>
          <param>1 + 1.4 * $rank</param>
        </actionRef>
        <wait>7.2 - 5 * $rank</wait>
      </action>
    </repeat>
    <wait>60 - 44 * $rank</wait>
  </action>

  <!-- $2 ropes, turned $1 degrees from the last, with $3 bright strands between two dark ones. -->
  <action label="ropes">
    <fire><direction type="sequence">$1 - 192</direction><bulletRef label="spray"/></fire>
    <repeat>
      <times>$2</times>
      <action>
        <fire>
          <direction type="sequence">192 / ($2 - $2 % 1) - 0.7 * ($3 - $3 % 1 + 1)</direction>
          <bulletRef label="rain"/>
        </fire>
        <repeat>
          <times>$3</times>
          <action>
            <fire><direction type="sequence">0.7</direction><bulletRef label="glint"/></fire>
          </action>
        </repeat>
        <fire><direction type="sequence">0.7</direction><bulletRef label="spray"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="rain">
    <speed>32</speed>
    <action>
      <changeSpeed><speed>1.2</speed><term>4</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="glint">
    <speed>32</speed>
    <action>
      <changeSpeed><speed>1.22</speed><term>4</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="spray">
    <speed>32</speed>
    <action>
      <changeSpeed><speed>1.2</speed><term>4</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
