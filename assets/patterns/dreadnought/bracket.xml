<?xml version="1.0"?>
<!-- Bracketing Fire: pairs of shots close in on a ship from both sides, and the last is on it. Wait for that
     one, and step over the pair before it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="pair"><param>48</param></actionRef>
    <actionRef label="pair"><param>32</param></actionRef>
    <actionRef label="pair"><param>17</param></actionRef>
    <actionRef label="hit-line">
      <param>6 + 5 * $rank</param>
      <param>0</param>
      <param>2 + 0.6 * $rank</param>
      <param>0.1</param>
    </actionRef>
    <wait>85 - 55 * $rank</wait>
  </action>

  <!-- A line $1 degrees to each side. -->
  <action label="pair">
    <actionRef label="miss-line">
      <param>6 + 6 * $rank</param>
      <param>-$1</param>
      <param>1.7 + 0.6 * $rank</param>
      <param>0.1</param>
    </actionRef>
    <actionRef label="miss-line">
      <param>6 + 6 * $rank</param>
      <param>$1</param>
      <param>1.7 + 0.6 * $rank</param>
      <param>0.1</param>
    </actionRef>
    <wait>20</wait>
  </action>

  <!-- A line of $1, $2 degrees off the aim. The first has speed $3, and each next one $4 more. -->
  <action label="hit-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="hit"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="hit"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1, $2 degrees off the aim. The first has speed $3, and each next one $4 more. -->
  <action label="miss-line">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="miss"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="miss"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="hit"/>
  <bullet label="miss"/>
</bulletml>
