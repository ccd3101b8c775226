<?xml version="1.0"?>
<!-- Egg Case: cases are lobbed, stop and hatch into pinwheels. Watch where they land, not the boss. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="clutch"><param>62</param><param>4.6</param></actionRef>
    <actionRef label="clutch"><param>30</param><param>4</param></actionRef>
  </action>

  <!-- A case to each side, $1 degrees from straight down, at speed $2. -->
  <action label="clutch">
    <fire>
      <direction type="absolute">180 - $1</direction>
      <speed>$2</speed>
      <bulletRef label="case"><param>1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180 + $1</direction>
      <speed>$2</speed>
      <bulletRef label="case"><param>-1</param></bulletRef>
    </fire>
    <wait>135 - 70 * $rank</wait>
  </action>

  <!-- $1 is the way that its brood curls. -->
  <bullet label="case">
    <action>
      <changeSpeed><speed>0</speed><term>70</term></changeSpeed>
      <wait>80</wait>
      <actionRef label="shell-ring">
        <param>8 + 16 * $rank</param>
        <param>0</param>
        <param>2.2 + $rank</param>
      </actionRef>
      <repeat>
        <times>2 + 3.4 * $rank</times>
        <action>
          <actionRef label="nymph-ring">
            <param>10 + 16 * $rank</param>
            <param>-$1 * 1.5</param>
            <param>1.4 + 0.7 * $rank</param>
            <param>$1</param>
          </actionRef>
          <wait>6</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="nymph">
    <action>
      <changeDirection><direction type="sequence">$1 * 0.9</direction><term>70</term></changeDirection>
    </action>
  </bullet>

  <!-- A ring of $1 bullets, the first at $2 degrees off the aim, with speed $3. -->
  <action label="shell-ring">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="shell"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="shell"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. $4 goes to each
       bullet. -->
  <action label="nymph-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="nymph"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="nymph"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="shell"/>
</bulletml>
