<?xml version="1.0"?>
<!-- The Long Swing: dashes swing with the beam, a little behind it. Each swing takes 210 ticks. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="swing"><param>1</param></actionRef>
    <actionRef label="swing"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that it goes. -->
  <action label="swing">
    <repeat>
      <times>5</times>
      <action>
        <repeat>
          <times>5 + 4 * $rank - 4 * $rank % 1</times>
          <action>
            <actionRef label="next-muzzle-ring">
              <param>7 + 10 * $rank</param>
              <param>$1 * 0.7</param>
              <param>70</param>
            </actionRef>
            <wait>2</wait>
          </action>
        </repeat>
        <actionRef label="next-bob-muzzle-ring">
          <param>7 + 10 * $rank</param>
          <param>$1 * 3</param>
          <param>70</param>
        </actionRef>
        <wait>32 - 2 * (4 * $rank - 4 * $rank % 1)</wait>
      </action>
    </repeat>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.7 + 0.7 * $rank</speed>
        <bulletRef label="ray"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="bob-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.7 + 0.7 * $rank</speed>
        <bulletRef label="bob"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. -->
  <action label="next-muzzle-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. -->
  <action label="next-bob-muzzle-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="bob-muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="bob-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="bob"/>
  <bullet label="ray"/>
</bulletml>
