<?xml version="1.0"?>
<!-- Jet Wash: an engine sheds smoke rings, which swell as they fall, and blow out above the ships. Their small hot
     cores go on: fly round each as if it were solid. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="puff"><param>-0.15</param><param>1</param></actionRef>
    <wait>40 - 27 * $rank</wait>
    <actionRef label="puff"><param>-1.1</param><param>0.7</param></actionRef>
    <wait>40 - 27 * $rank</wait>
    <actionRef label="puff"><param>0.3</param><param>1</param></actionRef>
    <wait>40 - 27 * $rank</wait>
    <actionRef label="puff"><param>-0.6</param><param>0.9</param></actionRef>
    <wait>40 - 27 * $rank</wait>
    <actionRef label="puff"><param>-1.5</param><param>0.25</param></actionRef>
    <wait>40 - 27 * $rank</wait>
  </action>

  <!-- A ring within a ring, blown $1 sideways and $2 down. -->
  <action label="puff">
    <actionRef label="hoop">
      <param>26 + 12 * $rank</param>
      <param>0.55</param>
      <param>$1</param>
      <param>$2</param>
    </actionRef>
    <actionRef label="hoop">
      <param>18 + 10 * $rank</param>
      <param>0.38</param>
      <param>$1</param>
      <param>$2</param>
    </actionRef>
    <actionRef label="core"><param>6 + 4 * $rank</param><param>$1</param><param>$2</param></actionRef>
  </action>

  <!-- A ring of $1 that swells at speed $2. -->
  <action label="hoop">
    <fire>
      <direction type="sequence">0 + 360 / ($1 - $1 % 1)</direction>
      <speed>$2 * 20</speed>
      <bulletRef label="wash"><param>$2</param><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$2 * 20</speed>
          <bulletRef label="wash"><param>$2</param><param>$3</param><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="core">
    <fire>
      <direction type="sequence">0 + 360 / ($1 - $1 % 1)</direction>
      <speed>4.5 + 4 * $rank</speed>
      <bulletRef label="heat"><param>0.02</param><param>$2</param><param>$3</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>4.5 + 4 * $rank</speed>
          <bulletRef label="heat"><param>0.02</param><param>$2</param><param>$3</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="wash">
    <action>
      <actionRef label="drift"><param>$1</param><param>$2</param><param>$3</param></actionRef>
      <wait>116 - 30 * $rank</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="heat">
    <action>
      <actionRef label="drift"><param>$1</param><param>$2</param><param>$3</param></actionRef>
    </action>
  </bullet>

  <action label="drift">
    <changeSpeed><speed>$1</speed><term>1</term></changeSpeed>
    <accel>
      <horizontal>$2 * (1.3 + 0.6 * $rank)</horizontal>
      <vertical>$3 * (1.3 + 0.6 * $rank)</vertical>
      <term>1</term>
    </accel>
  </action>
</bulletml>
