<?xml version="1.0"?>
<!-- Friend or Foe: a wing hoses tracer in one ship's colour, which snakes across the other's. Cross a hose between
     bursts. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">262</direction><speed>1.5</speed><bulletRef label="tracer"/></fire>
    <repeat>
      <times>3000</times>
      <action>
        <repeat>
          <times>5</times>
          <action>
            <actionRef label="hoses"><param>1.8</param><param>4 + 4.4 * $rank</param></actionRef>
            <wait>9 - 2 * $rank</wait>
          </action>
        </repeat>
        <repeat>
          <times>5</times>
          <action>
            <actionRef label="hoses"><param>1.8 * 0.4</param><param>4 + 4.4 * $rank</param></actionRef>
            <wait>9 - 2 * $rank</wait>
          </action>
        </repeat>
        <wait>34 - 16 * $rank</wait>
        <repeat>
          <times>5</times>
          <action>
            <actionRef label="hoses"><param>-1.8</param><param>4 + 4.4 * $rank</param></actionRef>
            <wait>9 - 2 * $rank</wait>
          </action>
        </repeat>
        <repeat>
          <times>5</times>
          <action>
            <actionRef label="hoses"><param>-1.8 * 0.4</param><param>4 + 4.4 * $rank</param></actionRef>
            <wait>9 - 2 * $rank</wait>
          </action>
        </repeat>
        <wait>34 - 16 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- A fan with $2 gaps, turned $1 degrees from the last. -->
  <action label="hoses">
    <fire>
      <direction type="sequence">$1 - 140</direction>
      <speed>1.5 + 0.5 * $rank</speed>
      <bulletRef label="tracer"/>
    </fire>
    <repeat>
      <times>$2</times>
      <action>
        <fire>
          <direction type="sequence">140 / ($2 - $2 % 1)</direction>
          <speed>1.5 + 0.5 * $rank</speed>
          <bulletRef label="tracer"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="tracer"/>
</bulletml>
