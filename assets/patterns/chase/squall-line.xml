<?xml version="1.0"?>
<!-- Squall Line: solid fronts, half in each ship's colour. After every third the halves swap, and the ships must
     cross. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="fronts"><param>1</param></actionRef>
    <actionRef label="fronts"><param>-1</param></actionRef>
  </action>

  <!-- Three fronts, with the first ship's half on the left if $1 is 1. -->
  <action label="fronts">
    <actionRef label="front"><param>$1</param><param>180</param></actionRef>
    <actionRef label="front"><param>$1</param><param>185</param></actionRef>
    <actionRef label="front"><param>$1</param><param>177</param></actionRef>
    <wait>100 - 30 * $rank</wait>
  </action>

  <!-- Its halves meet at $2 degrees, with a seam that either ship can thread. -->
  <action label="front">
    <repeat>
      <times>2 + 3.4 * $rank</times>
      <action>
        <actionRef label="port-fan"><param>44</param><param>2</param><param>$2 + $1 * 47</param></actionRef>
        <actionRef label="starboard-fan"><param>44</param><param>2</param><param>$2 - $1 * 47</param></actionRef>
        <wait>7</wait>
      </action>
    </repeat>
    <wait>56 - 28 * $rank</wait>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is at $3 degrees. -->
  <action label="port-fan">
    <fire><direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction><bulletRef label="port"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><bulletRef label="port"/></fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is at $3 degrees. -->
  <action label="starboard-fan">
    <fire><direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction><bulletRef label="starboard"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><bulletRef label="starboard"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="port">
    <speed>24</speed>
    <action>
      <changeSpeed><speed>1.45 + 0.4 * $rank</speed><term>4</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="starboard">
    <speed>24</speed>
    <action>
      <changeSpeed><speed>1.45 + 0.4 * $rank</speed><term>4</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
