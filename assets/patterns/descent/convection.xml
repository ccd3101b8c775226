<?xml version="1.0"?>
<!-- Convection: cells sink through the field, rolling against each other, in one ship's colour and the other's
     by turns. A muzzle or post takes one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">180</direction>
      <speed>60</speed>
      <bulletRef label="post"><param>1</param></bulletRef>
    </fire>
    <wait>130 - 58 * $rank</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>60</speed>
      <bulletRef label="post"><param>-1</param></bulletRef>
    </fire>
    <wait>130 - 58 * $rank</wait>
  </action>

  <!-- $1 swaps the colours. -->
  <bullet label="post">
    <action>
      <fire>
        <direction type="absolute">90 * $1</direction>
        <speed>-180</speed>
        <bulletRef label="cold-post"><param>$1 * 1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">90 * $1</direction>
        <speed>-60</speed>
        <bulletRef label="hot-post"><param>$1 * -1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">90 * $1</direction>
        <speed>60</speed>
        <bulletRef label="cold-post"><param>$1 * 1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">90 * $1</direction>
        <speed>180</speed>
        <bulletRef label="hot-post"><param>$1 * -1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="cold-post">
    <action>
      <actionRef label="cold-muzzle-ring">
        <param>14 + 12 * $rank</param>
        <param>0</param>
        <param>54</param>
        <param>$1</param>
        <param>54</param>
      </actionRef>
      <actionRef label="cold-muzzle-ring">
        <param>10 + 8 * $rank</param>
        <param>0</param>
        <param>37</param>
        <param>$1</param>
        <param>37</param>
      </actionRef>
      <actionRef label="cold-muzzle-ring">
        <param>5 + 4 * $rank</param>
        <param>0</param>
        <param>19</param>
        <param>$1</param>
        <param>19</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="hot-post">
    <action>
      <actionRef label="hot-muzzle-ring">
        <param>14 + 12 * $rank</param>
        <param>0</param>
        <param>54</param>
        <param>$1</param>
        <param>54</param>
      </actionRef>
      <actionRef label="hot-muzzle-ring">
        <param>10 + 8 * $rank</param>
        <param>0</param>
        <param>37</param>
        <param>$1</param>
        <param>37</param>
      </actionRef>
      <actionRef label="hot-muzzle-ring">
        <param>5 + 4 * $rank</param>
        <param>0</param>
        <param>19</param>
        <param>$1</param>
        <param>19</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="cold-muzzle">
    <action>
      <fire>
        <direction type="relative">90 * $1</direction>
        <speed>$2 * 0.014</speed>
        <bulletRef label="cold"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="hot-muzzle">
    <action>
      <fire>
        <direction type="relative">90 * $1</direction>
        <speed>$2 * 0.014</speed>
        <bulletRef label="hot"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="cold">
    <action>
      <actionRef label="roll"><param>$1</param></actionRef>
    </action>
  </bullet>

  <bullet label="hot">
    <action>
      <actionRef label="roll"><param>$1</param></actionRef>
    </action>
  </bullet>

  <action label="roll">
    <changeDirection><direction type="sequence">0.8 * $1</direction><term>600</term></changeDirection>
    <accel><horizontal>0</horizontal><vertical>1 + 0.7 * $rank</vertical><term>30</term></accel>
  </action>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. The other parameters go to each. -->
  <action label="cold-muzzle-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="cold-muzzle"><param>$4</param><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="cold-muzzle"><param>$4</param><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. The other parameters go to each. -->
  <action label="hot-muzzle-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="hot-muzzle"><param>$4</param><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="hot-muzzle"><param>$4</param><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
