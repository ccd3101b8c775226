<?xml version="1.0"?>
<!-- Eclipse: the corona leaps out, falls back past the boss on both sides, and leaves as a lattice. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="flare-ring">
      <param>10 + 20 * $rank</param>
      <param>360 * $rand</param>
      <param>5.4</param>
    </actionRef>
    <actionRef label="ember-ring"><param>10 + 20 * $rank</param><param>0</param><param>5.4</param></actionRef>
    <repeat>
      <times>2 + 3.4 * $rank</times>
      <action>
        <wait>6</wait>
        <actionRef label="sequence-flare-ring">
          <param>10 + 20 * $rank</param>
          <param>0</param>
          <param>5.4</param>
        </actionRef>
        <actionRef label="ember-ring"><param>10 + 20 * $rank</param><param>0</param><param>5.4</param></actionRef>
      </action>
    </repeat>
    <wait>110 - 55 * $rank</wait>
  </action>

  <bullet label="flare">
    <action>
      <actionRef label="fall-back"><param>1</param></actionRef>
    </action>
  </bullet>

  <bullet label="ember">
    <action>
      <actionRef label="fall-back"><param>-1</param></actionRef>
    </action>
  </bullet>

  <!-- $1 is the side on which it passes the boss. -->
  <action label="fall-back">
    <changeSpeed><speed>0.02</speed><term>50</term></changeSpeed>
    <wait>55</wait>
    <changeDirection><direction type="relative">$1 * 140</direction><term>1</term></changeDirection>
    <wait>2</wait>
    <changeSpeed><speed>1.6 + 0.9 * $rank</speed><term>50</term></changeSpeed>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="flare-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="flare"/></fire>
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

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="ember-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="ember"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="ember"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="sequence-flare-ring">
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
