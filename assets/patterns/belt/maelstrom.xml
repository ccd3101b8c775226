<?xml version="1.0"?>
<!-- Maelstrom: two whirlpools turn against each other. Their arms cross in diamonds that open as they fall.
     Sink with a diamond, and slip into the next one where its sides have parted. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="tide-ring"><param>4 + 11 * $rank</param><param>360 * $rand</param><param>1.4</param></actionRef>
    <repeat>
      <times>3000</times>
      <action>
        <wait>13 - 10 * $rank</wait>
        <actionRef label="sequence-tide-ring">
          <param>4 + 11 * $rank</param>
          <param>5.3 - 2.6 * $rank</param>
          <param>1.4</param>
        </actionRef>
      </action>
    </repeat>
  </action>

  <action label="top-undertow">
    <actionRef label="undertow-ring">
      <param>4 + 11 * $rank</param>
      <param>360 * $rand</param>
      <param>1.4</param>
    </actionRef>
    <repeat>
      <times>3000</times>
      <action>
        <wait>13 - 10 * $rank</wait>
        <actionRef label="sequence-undertow-ring">
          <param>4 + 11 * $rank</param>
          <param>-5.3 + 2.6 * $rank</param>
          <param>1.4</param>
        </actionRef>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="tide-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="tide"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tide"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="sequence-tide-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="tide"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="tide"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="undertow-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="undertow"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="undertow"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="sequence-undertow-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="undertow"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="undertow"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="tide"/>
  <bullet label="undertow"/>
</bulletml>
