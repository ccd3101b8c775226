<?xml version="1.0"?>
<!-- The Spinal Gun: each shot of the beam throws out shock rings. The gun is timed to the stage's laser, at one
     round in four seconds. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="shock"><param>360 * $rand</param></actionRef>
    <wait>120</wait>
    <actionRef label="echo"><param>360 * $rand</param></actionRef>
    <wait>120</wait>
  </action>

  <action label="shock">
    <actionRef label="shock-ring"><param>30 + 34 * $rank</param><param>$1</param><param>8</param></actionRef>
    <actionRef label="shock-ring"><param>30 + 34 * $rank</param><param>$1</param><param>7.3</param></actionRef>
    <actionRef label="shock-ring"><param>30 + 34 * $rank</param><param>$1</param><param>6.6</param></actionRef>
    <actionRef label="shock-ring"><param>30 + 34 * $rank</param><param>$1</param><param>5.9</param></actionRef>
    <actionRef label="shock-ring"><param>30 + 34 * $rank</param><param>$1</param><param>5.2</param></actionRef>
  </action>

  <action label="echo">
    <actionRef label="echo-ring">
      <param>24 + 30 * $rank</param>
      <param>$1 + 0</param>
      <param>7.6</param>
    </actionRef>
    <actionRef label="echo-ring">
      <param>24 + 30 * $rank</param>
      <param>$1 + 1</param>
      <param>6.8</param>
    </actionRef>
    <actionRef label="echo-ring">
      <param>24 + 30 * $rank</param>
      <param>$1 + 2</param>
      <param>6</param>
    </actionRef>
    <actionRef label="echo-ring">
      <param>24 + 30 * $rank</param>
      <param>$1 + 3</param>
      <param>5.2</param>
    </actionRef>
  </action>

  <bullet label="shock">
    <action>
      <changeSpeed><speed>1.6 + 0.5 * $rank</speed><term>28</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="echo">
    <action>
      <changeSpeed><speed>1.1 + 0.4 * $rank</speed><term>28</term></changeSpeed>
    </action>
  </bullet>

  <!-- A ring of $1 at speed $3, the first $2 degrees from straight up. -->
  <action label="shock-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="shock"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="shock"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 at speed $3, the first $2 degrees from straight up. -->
  <action label="echo-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="echo"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="echo"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
