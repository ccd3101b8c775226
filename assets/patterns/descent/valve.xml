<?xml version="1.0"?>
<!-- A valve vents a thick spiral in one ship's colour. That ship can go in and shut it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="next-steam-ring">
      <param>3 + 3.4 * $rank</param>
      <param>24</param>
      <param>1.6 + 0.5 * $rank</param>
    </actionRef>
    <repeat>
      <times>7 + 6 * $rank</times>
      <action>
        <wait>5 - 2 * $rank</wait>
        <actionRef label="next-steam-ring">
          <param>3 + 3.4 * $rank</param>
          <param>2.2 - 0.5 * $rank</param>
          <param>1.6 + 0.5 * $rank</param>
        </actionRef>
      </action>
    </repeat>
    <wait>18</wait>
  </action>

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. -->
  <action label="next-steam-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="steam"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="steam"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="steam"/>
</bulletml>
