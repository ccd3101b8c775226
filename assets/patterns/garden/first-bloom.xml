<?xml version="1.0"?>
<!-- First Bloom: flowers open one inside another. Their outlines part as they grow, widest on a petal's
     side. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.8 + 0.8 * $rank</speed><bulletRef label="rose"/></fire>
    <repeat>
      <times>6</times>
      <action>
        <actionRef label="rose-petal"><param>2 + 3.4 * $rank - (2 + 3.4 * $rank) % 1</param></actionRef>
      </action>
    </repeat>
    <wait>6</wait>
    <fire><direction type="sequence">0</direction><speed>1.8 + 0.8 * $rank</speed><bulletRef label="rose"/></fire>
    <repeat>
      <times>6</times>
      <action>
        <actionRef label="rose-petal"><param>2 + 3.4 * $rank - (2 + 3.4 * $rank) % 1</param></actionRef>
      </action>
    </repeat>
    <wait>95 - 55 * $rank</wait>
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>1.8 + 0.8 * $rank</speed>
      <bulletRef label="lily"/>
    </fire>
    <repeat>
      <times>8</times>
      <action>
        <actionRef label="lily-petal"><param>3 + 5 * $rank - (3 + 5 * $rank) % 1</param></actionRef>
      </action>
    </repeat>
    <wait>6</wait>
    <fire><direction type="sequence">0</direction><speed>1.8 + 0.8 * $rank</speed><bulletRef label="lily"/></fire>
    <repeat>
      <times>8</times>
      <action>
        <actionRef label="lily-petal"><param>3 + 5 * $rank - (3 + 5 * $rank) % 1</param></actionRef>
      </action>
    </repeat>
    <wait>95 - 55 * $rank</wait>
  </action>

  <!-- A round petal, from tip to tip, in four arcs of $1 bullets. -->
  <action label="rose-petal">
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">15 / $1</direction>
          <speed type="sequence">-0.13 / $1</speed>
          <bulletRef label="rose"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">15 / $1</direction>
          <speed type="sequence">-0.45 / $1</speed>
          <bulletRef label="rose"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">15 / $1</direction>
          <speed type="sequence">0.45 / $1</speed>
          <bulletRef label="rose"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">15 / $1</direction>
          <speed type="sequence">0.13 / $1</speed>
          <bulletRef label="rose"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A pointed petal, from tip to tip, with $1 bullets to each side. -->
  <action label="lily-petal">
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">22.5 / $1</direction>
          <speed type="sequence">-0.55 / $1</speed>
          <bulletRef label="lily"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">22.5 / $1</direction>
          <speed type="sequence">0.55 / $1</speed>
          <bulletRef label="lily"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="rose"/>
  <bullet label="lily"/>
</bulletml>
