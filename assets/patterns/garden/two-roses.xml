<?xml version="1.0"?>
<!-- First Bloom: flowers in the ships' colours open one inside another, so each ship threads every second one.
     An outline parts widest on a petal's side. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="rose"><param>60 * $rand</param></actionRef>
    <actionRef label="lily"><param>60 * $rand</param></actionRef>
  </action>

  <!-- A flower with a petal at $1 degrees, a few outlines deep. -->
  <action label="rose">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>1.8 + 0.3 * $rank</speed>
      <bulletRef label="rose"/>
    </fire>
    <repeat>
      <times>6</times>
      <action>
        <actionRef label="rose-petal"><param>2 + 1.1 * $rank - (2 + 1.1 * $rank) % 1</param></actionRef>
      </action>
    </repeat>
    <repeat>
      <times>2 + 3.4 * $rank</times>
      <action>
        <wait>5</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed>1.8 + 0.3 * $rank</speed>
          <bulletRef label="rose"/>
        </fire>
        <repeat>
          <times>6</times>
          <action>
            <actionRef label="rose-petal"><param>2 + 1.1 * $rank - (2 + 1.1 * $rank) % 1</param></actionRef>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>66 - 18 * $rank</wait>
  </action>

  <!-- A flower with a petal at $1 degrees, a few outlines deep. -->
  <action label="lily">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>1.8 + 0.3 * $rank</speed>
      <bulletRef label="lily"/>
    </fire>
    <repeat>
      <times>6</times>
      <action>
        <actionRef label="lily-petal"><param>2 + 1.1 * $rank - (2 + 1.1 * $rank) % 1</param></actionRef>
      </action>
    </repeat>
    <repeat>
      <times>2 + 3.4 * $rank</times>
      <action>
        <wait>5</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed>1.8 + 0.3 * $rank</speed>
          <bulletRef label="lily"/>
        </fire>
        <repeat>
          <times>6</times>
          <action>
            <actionRef label="lily-petal"><param>2 + 1.1 * $rank - (2 + 1.1 * $rank) % 1</param></actionRef>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>66 - 18 * $rank</wait>
  </action>

  <!-- A round petal, from tip to tip, in four arcs of $1 bullets. -->
  <action label="rose-petal">
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">15 / $1</direction>
          <speed type="sequence">-0.1 / $1</speed>
          <bulletRef label="rose"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">15 / $1</direction>
          <speed type="sequence">-0.36 / $1</speed>
          <bulletRef label="rose"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">15 / $1</direction>
          <speed type="sequence">0.36 / $1</speed>
          <bulletRef label="rose"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">15 / $1</direction>
          <speed type="sequence">0.1 / $1</speed>
          <bulletRef label="rose"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A round petal, from tip to tip, in four arcs of $1 bullets. -->
  <action label="lily-petal">
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">15 / $1</direction>
          <speed type="sequence">-0.1 / $1</speed>
          <bulletRef label="lily"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">15 / $1</direction>
          <speed type="sequence">-0.36 / $1</speed>
          <bulletRef label="lily"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">15 / $1</direction>
          <speed type="sequence">0.36 / $1</speed>
          <bulletRef label="lily"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">15 / $1</direction>
          <speed type="sequence">0.1 / $1</speed>
          <bulletRef label="lily"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="rose"/>
  <bullet label="lily"/>
</bulletml>
