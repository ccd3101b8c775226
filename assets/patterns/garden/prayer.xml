<?xml version="1.0"?>
<!-- Prayer: two arms close round a ship and sway, and pollen drifts through. Stay between the arms. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-arms">
    <repeat>
      <times>20</times>
      <action>
        <actionRef label="arms"><param>0</param></actionRef>
        <wait>6</wait>
      </action>
    </repeat>
    <wait>70 - 30 * $rank</wait>
  </action>

  <action label="top-pollen">
    <repeat>
      <times>2 + 3.4 * $rank</times>
      <action>
        <actionRef label="pollen-ring">
          <param>14 + 34 * $rank</param>
          <param>0</param>
          <param>1.2 + 0.6 * $rank</param>
        </actionRef>
        <wait>80 - 52 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="arms">
    <fire>
      <direction type="aim">62</direction>
      <speed>3.2</speed>
      <bulletRef label="arm"><param>-1</param></bulletRef>
    </fire>
    <fire>
      <direction type="aim">-62</direction>
      <speed>3.2</speed>
      <bulletRef label="arm"><param>1</param></bulletRef>
    </fire>
    <fire>
      <direction type="aim">88</direction>
      <speed>3.2</speed>
      <bulletRef label="outer-arm"><param>-1</param></bulletRef>
    </fire>
    <fire>
      <direction type="aim">-88</direction>
      <speed>3.2</speed>
      <bulletRef label="outer-arm"><param>1</param></bulletRef>
    </fire>
  </action>

  <bullet label="arm">
    <action>
      <changeDirection>
        <direction type="sequence">$1 * (1.5 + 0.07 * $rank)</direction>
        <term>44</term>
      </changeDirection>
    </action>
  </bullet>

  <bullet label="outer-arm">
    <action>
      <changeDirection><direction type="sequence">$1 * 1.5</direction><term>60</term></changeDirection>
    </action>
  </bullet>

  <!-- A ring of $1 bullets, the first at $2 degrees off the aim, with speed $3. -->
  <action label="pollen-ring">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="pollen"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="pollen"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="pollen"/>
</bulletml>
