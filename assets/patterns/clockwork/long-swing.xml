<?xml version="1.0"?>
<!-- The Long Swing: rays swing like a pendulum. Sway with your lane, or change lanes between two beats. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="ray-ring">
      <param>10 + 16 * $rank</param>
      <param>160</param>
      <param>2.2 + 0.9 * $rank</param>
    </actionRef>
    <actionRef label="swing"><param>1</param></actionRef>
    <actionRef label="swing"><param>-1</param></actionRef>
  </action>

  <!-- It gathers speed and slows again. $1 is its way. -->
  <action label="swing">
    <actionRef label="arc"><param>$1 * 0.6</param></actionRef>
    <actionRef label="arc"><param>$1 * 1.5</param></actionRef>
    <actionRef label="arc"><param>$1 * 2</param></actionRef>
    <actionRef label="arc"><param>$1 * 1.5</param></actionRef>
    <actionRef label="arc"><param>$1 * 0.6</param></actionRef>
  </action>

  <action label="arc">
    <repeat>
      <times>3 + 3.4 * $rank</times>
      <action>
        <actionRef label="sequence-ray-ring">
          <param>10 + 16 * $rank</param>
          <param>$1</param>
          <param>2.2 + 0.9 * $rank</param>
        </actionRef>
        <wait>5 - 2 * $rank</wait>
      </action>
    </repeat>
    <actionRef label="bob-ring">
      <param>10 + 16 * $rank</param>
      <param>$1</param>
      <param>2.2 + 0.9 * $rank</param>
    </actionRef>
    <wait>20 - 9 * $rank</wait>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="ray-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="ray"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="ray"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="sequence-ray-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="ray"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="ray"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="bob-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="bob"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="bob"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="ray"/>
  <bullet label="bob"/>
</bulletml>
