<?xml version="1.0"?>
<!-- First Bloom: flowers open one inside another. Slip in where two petals meet, since the gaps are there.
     -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.9 + 0.9 * $rank</speed><bulletRef label="rose"/></fire>
    <repeat>
      <times>6</times>
      <action>
        <actionRef label="rose-petal"><param>4 + 7 * $rank - (4 + 7 * $rank) % 1</param></actionRef>
      </action>
    </repeat>
    <wait>85 - 50 * $rank</wait>
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>1.7 + 0.8 * $rank</speed>
      <bulletRef label="lily"/>
    </fire>
    <repeat>
      <times>8</times>
      <action>
        <actionRef label="lily-petal"><param>3 + 6 * $rank - (3 + 6 * $rank) % 1</param></actionRef>
      </action>
    </repeat>
    <wait>85 - 50 * $rank</wait>
  </action>

  <!-- A round petal, from tip to tip, in four arcs of $1 / 2 bullets. -->
  <action label="rose-petal">
    <repeat>
      <times>$1 / 2</times>
      <action>
        <fire>
          <direction type="sequence">15 / ($1 / 2 - $1 / 2 % 1)</direction>
          <speed type="sequence">-0.16 / ($1 / 2 - $1 / 2 % 1)</speed>
          <bulletRef label="rose"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1 / 2</times>
      <action>
        <fire>
          <direction type="sequence">15 / ($1 / 2 - $1 / 2 % 1)</direction>
          <speed type="sequence">-0.56 / ($1 / 2 - $1 / 2 % 1)</speed>
          <bulletRef label="rose"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1 / 2</times>
      <action>
        <fire>
          <direction type="sequence">15 / ($1 / 2 - $1 / 2 % 1)</direction>
          <speed type="sequence">0.56 / ($1 / 2 - $1 / 2 % 1)</speed>
          <bulletRef label="rose"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1 / 2</times>
      <action>
        <fire>
          <direction type="sequence">15 / ($1 / 2 - $1 / 2 % 1)</direction>
          <speed type="sequence">0.16 / ($1 / 2 - $1 / 2 % 1)</speed>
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
          <speed type="sequence">-0.6 / $1</speed>
          <bulletRef label="lily"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">22.5 / $1</direction>
          <speed type="sequence">0.6 / $1</speed>
          <bulletRef label="lily"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="rose"/>
  <bullet label="lily"/>
</bulletml>
