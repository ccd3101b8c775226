<?xml version="1.0"?>
<!-- The wind of Tailwind: it comes from below, keeps to one edge, and curls over at the top. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>9</times>
      <action>
        <fire><direction type="absolute">180</direction><speed>400</speed><bulletRef label="inlet"/></fire>
        <wait>11 - 4 * $rank</wait>
      </action>
    </repeat>
    <wait>26</wait>
  </action>

  <!-- Its first tick carries it out of sight below the field. -->
  <bullet label="inlet">
    <action>
      <fire>
        <direction type="absolute">0</direction>
        <speed>2.6</speed>
        <bulletRef label="updraught"><param>0.9</param><param>150</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">2</direction>
        <speed>2.4</speed>
        <bulletRef label="updraught"><param>1.3</param><param>150</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">4</direction>
        <speed>2.2</speed>
        <bulletRef label="updraught"><param>1.7</param><param>160</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- After $2 ticks it turns by $1 degrees a tick. -->
  <bullet label="updraught">
    <action>
      <wait>$2</wait>
      <changeDirection><direction type="sequence">$1</direction><term>170</term></changeDirection>
      <wait>170</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
