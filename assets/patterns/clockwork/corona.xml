<?xml version="1.0"?>
<!-- Eclipse: the corona leaps out, falls back through the boss, and leaves on the far side. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2 + 3.4 * $rank</times>
      <action>
        <actionRef label="flare-ring"><param>14 + 30 * $rank</param><param>1.8</param><param>4.4</param></actionRef>
        <wait>5</wait>
      </action>
    </repeat>
    <wait>115 - 60 * $rank</wait>
  </action>

  <bullet label="flare">
    <action>
      <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
      <wait>55</wait>
      <changeDirection><direction type="relative">150</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeSpeed><speed>1.5 + 0.9 * $rank</speed><term>50</term></changeSpeed>
    </action>
  </bullet>

  <!-- A ring of $1, starting $2 degrees on from the last, at speed $3. -->
  <action label="flare-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="flare"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="flare"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
