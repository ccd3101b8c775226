<?xml version="1.0"?>
<!-- Gear Train: a gear forms round the boss, turns, and flies apart along its tangents. The next turns
     back. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="gear"><param>1</param></actionRef>
    <actionRef label="gear"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that it turns. -->
  <action label="gear">
    <actionRef label="rim-ring">
      <param>18 + 42 * $rank</param>
      <param>360 * $rand</param>
      <param>5</param>
      <param>$1</param>
    </actionRef>
    <repeat>
      <times>1 + 2.1 * $rank</times>
      <action>
        <actionRef label="tooth-ring">
          <param>9 + 21 * $rank</param>
          <param>1.6</param>
          <param>6</param>
          <param>$1</param>
        </actionRef>
      </action>
    </repeat>
    <actionRef label="hub-ring">
      <param>10 + 22 * $rank</param>
      <param>0</param>
      <param>3</param>
      <param>-$1</param>
    </actionRef>
    <wait>110 - 55 * $rank</wait>
  </action>

  <bullet label="rim">
    <action>
      <actionRef label="spin"><param>$1</param><param>1.5</param></actionRef>
    </action>
  </bullet>

  <bullet label="tooth">
    <action>
      <actionRef label="spin"><param>$1</param><param>1.8</param></actionRef>
    </action>
  </bullet>

  <bullet label="hub">
    <action>
      <actionRef label="spin"><param>$1</param><param>0.9</param></actionRef>
    </action>
  </bullet>

  <!-- Speed $2 carries it round its circle at 0.86 degrees a tick. -->
  <action label="spin">
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>42</wait>
    <changeDirection><direction type="relative">$1 * 90</direction><term>1</term></changeDirection>
    <wait>2</wait>
    <changeSpeed><speed>$2</speed><term>1</term></changeSpeed>
    <changeDirection><direction type="sequence">$1 * 0.86</direction><term>70</term></changeDirection>
    <wait>70</wait>
    <changeSpeed><speed>0.7 + 0.5 * $2 + 0.9 * $rank</speed><term>40</term></changeSpeed>
  </action>

  <!-- A ring of $1, starting $2 degrees, at speed $3. $4 goes to each bullet. -->
  <action label="rim-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="rim"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="rim"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1, starting $2 degrees on from the last, at speed $3. $4 goes to each bullet. -->
  <action label="tooth-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="tooth"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tooth"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1, starting $2 degrees on from the last, at speed $3. $4 goes to each bullet. -->
  <action label="hub-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="hub"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="hub"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
