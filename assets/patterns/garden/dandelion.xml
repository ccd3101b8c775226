<?xml version="1.0"?>
<!-- Dandelion Clock: a seed head swells and hangs, and then a gust carries it off. Gusts blow left and
     right. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="head"><param>1</param></actionRef>
    <actionRef label="head"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that the wind blows. -->
  <action label="head">
    <actionRef label="down-ring">
      <param>14 + 34 * $rank</param>
      <param>360 * $rand</param>
      <param>5</param>
      <param>$1</param>
    </actionRef>
    <actionRef label="sequence-down-ring">
      <param>12 + 28 * $rank</param>
      <param>5</param>
      <param>4</param>
      <param>$1</param>
    </actionRef>
    <actionRef label="fluff-ring">
      <param>10 + 22 * $rank</param>
      <param>5</param>
      <param>3</param>
      <param>$1</param>
    </actionRef>
    <actionRef label="fluff-ring">
      <param>7 + 16 * $rank</param>
      <param>5</param>
      <param>2</param>
      <param>$1</param>
    </actionRef>
    <wait>135 - 65 * $rank</wait>
  </action>

  <bullet label="down">
    <action>
      <actionRef label="blow"><param>$1</param></actionRef>
    </action>
  </bullet>

  <bullet label="fluff">
    <action>
      <actionRef label="blow"><param>$1</param></actionRef>
    </action>
  </bullet>

  <action label="blow">
    <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
    <wait>65 + 30 * $rand</wait>
    <changeSpeed><speed>0.25</speed><term>40</term></changeSpeed>
    <accel>
      <horizontal>$1 * (0.9 * $rand - 0.15)</horizontal>
      <vertical>1.1 + 0.6 * $rank + 0.5 * $rand</vertical>
      <term>80</term>
    </accel>
  </action>

  <!-- A ring of $1, starting $2 degrees, at speed $3. $4 goes to each bullet. -->
  <action label="down-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="down"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="down"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1, starting $2 degrees on from the last, at speed $3. $4 goes to each bullet. -->
  <action label="sequence-down-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="down"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="down"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1, starting $2 degrees on from the last, at speed $3. $4 goes to each bullet. -->
  <action label="fluff-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="fluff"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="fluff"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
