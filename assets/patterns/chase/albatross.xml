<?xml version="1.0"?>
<!-- An albatross trails an arc of rain from each wing, and steps it across. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="sheet"><param>126</param><param>4 + 4.4 * $rank</param></actionRef>
    <wait>50 - 26 * $rank</wait>
    <actionRef label="sheet"><param>131</param><param>4 + 4.4 * $rank</param></actionRef>
    <wait>50 - 26 * $rank</wait>
    <actionRef label="sheet"><param>136</param><param>4 + 4.4 * $rank</param></actionRef>
    <wait>50 - 26 * $rank</wait>
    <actionRef label="sheet"><param>141</param><param>4 + 4.4 * $rank</param></actionRef>
    <wait>50 - 26 * $rank</wait>
    <actionRef label="sheet"><param>136</param><param>4 + 4.4 * $rank</param></actionRef>
    <wait>50 - 26 * $rank</wait>
    <actionRef label="sheet"><param>131</param><param>4 + 4.4 * $rank</param></actionRef>
    <wait>50 - 26 * $rank</wait>
  </action>

  <!-- An arc from $1 degrees, with $2 gaps. -->
  <action label="sheet">
    <fire><direction type="absolute">$1</direction><speed>1.4 + 0.9 * $rank</speed><bulletRef label="rain"/></fire>
    <repeat>
      <times>$2</times>
      <action>
        <fire>
          <direction type="sequence">96 / $2</direction>
          <speed>1.4 + 0.9 * $rank</speed>
          <bulletRef label="rain"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="rain"/>
</bulletml>
