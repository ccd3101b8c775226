<?xml version="1.0"?>
<!-- Gear Train: a gear forms, turns and rolls down the field. Gears come in a slalom, so go round them. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="gear"><param>0.4 * $rand - 0.2</param></actionRef>
    <wait>300 - 130 * $rank</wait>
  </action>

  <!-- $1 is how fast it slips sideways. -->
  <action label="gear">
    <fire>
      <direction type="absolute">180</direction>
      <speed>0</speed>
      <bulletRef label="axle"><param>$1</param></bulletRef>
    </fire>
    <actionRef label="rim-ring">
      <param>16 + 20 * $rank</param>
      <param>0</param>
      <param>2.2 + 0.7 * $rank</param>
      <param>2.2 + 0.7 * $rank</param>
      <param>$1</param>
    </actionRef>
    <actionRef label="tooth-ring">
      <param>8 + 4.4 * $rank</param>
      <param>0</param>
      <param>2.8 + 0.7 * $rank</param>
      <param>2.8 + 0.7 * $rank</param>
      <param>$1</param>
    </actionRef>
    <actionRef label="rim-ring">
      <param>6 + 6 * $rank</param>
      <param>0</param>
      <param>1.2</param>
      <param>1.2</param>
      <param>$1</param>
    </actionRef>
  </action>

  <bullet label="axle">
    <action>
      <wait>44</wait>
      <accel><horizontal>$1</horizontal><vertical>1.5 + 0.8 * $rank</vertical><term>40</term></accel>
    </action>
  </bullet>

  <bullet label="rim">
    <action>
      <actionRef label="roll"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bullet>

  <bullet label="tooth">
    <action>
      <actionRef label="roll"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bullet>

  <!-- Speed $1 takes it 20 times as far, and 0.52 of that speed carries it round at 1.5 degrees a tick. -->
  <action label="roll">
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>42</wait>
    <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
    <wait>2</wait>
    <changeSpeed><speed>0.52 * $1</speed><term>1</term></changeSpeed>
    <changeDirection><direction type="sequence">1.5</direction><term>600</term></changeDirection>
    <accel><horizontal>$2</horizontal><vertical>1.5 + 0.8 * $rank</vertical><term>40</term></accel>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. $4 and $5 go to each bullet. -->
  <action label="rim-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="rim"><param>$4</param><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="rim"><param>$4</param><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. $4 and $5 go to each bullet. -->
  <action label="tooth-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="tooth"><param>$4</param><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tooth"><param>$4</param><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
