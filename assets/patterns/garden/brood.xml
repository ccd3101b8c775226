<?xml version="1.0"?>
<!-- Egg Case: an egg is lobbed, stops and hatches into a pinwheel. Watch where it lands, not the case. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">150 + 45 * $rand</direction>
      <speed>3.2 + $rand</speed>
      <bulletRef label="egg"/>
    </fire>
    <wait>145 - 35 * $rank</wait>
  </action>

  <bullet label="egg">
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>70</wait>
      <actionRef label="nymph-ring">
        <param>10 + 6 * $rank</param>
        <param>360 * $rand</param>
        <param>1.3 + 0.5 * $rank</param>
      </actionRef>
      <repeat>
        <times>3 + 3.4 * $rank</times>
        <action>
          <wait>6</wait>
          <actionRef label="next-nymph-ring">
            <param>10 + 6 * $rank</param>
            <param>360 / (10 + 6 * $rank - (10 + 6 * $rank) % 1) - 1.2</param>
            <param>1.3 + 0.5 * $rank</param>
          </actionRef>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="nymph">
    <action>
      <changeDirection><direction type="sequence">0.9</direction><term>70</term></changeDirection>
    </action>
  </bullet>

  <!-- A ring of $1 at speed $3, the first $2 degrees from straight up. -->
  <action label="nymph-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="nymph"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="nymph"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 at speed $3, the first $2 degrees on from the last shot. -->
  <action label="next-nymph-ring">
    <fire><direction type="sequence">$2</direction><speed>$3</speed><bulletRef label="nymph"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="nymph"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
