<?xml version="1.0"?>
<!-- An albatross trails a sheet of rain from each wing, in strings with lanes between. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="sheet"><param>172</param></actionRef>
    <actionRef label="sheet"><param>180</param></actionRef>
    <actionRef label="sheet"><param>188</param></actionRef>
  </action>

  <!-- One gust, towards $1 degrees. -->
  <action label="sheet">
    <repeat>
      <times>4 + 5 * $rank</times>
      <action>
        <actionRef label="rain-fan">
          <param>4 + 2.4 * $rank</param>
          <param>24 - 6 * $rank</param>
          <param>$1</param>
        </actionRef>
        <wait>4</wait>
      </action>
    </repeat>
    <wait>76 - 44 * $rank</wait>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is at $3 degrees. -->
  <action label="rain-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>1.6 + 0.9 * $rank</speed>
      <bulletRef label="rain"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>1.6 + 0.9 * $rank</speed><bulletRef label="rain"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="rain"/>
</bulletml>
