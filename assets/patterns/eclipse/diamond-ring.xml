<?xml version="1.0"?>
<!-- Diamond Ring: the last of the corona streams out in long rays, and rings set with one diamond each drift
     down the lanes between. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-rays">
    <repeat>
      <times>999</times>
      <action>
        <actionRef label="next-muzzle-ring">
          <param>13 + 13 * $rank</param>
          <param>4</param>
          <param>90</param>
        </actionRef>
        <repeat>
          <times>22 + 22 * $rank</times>
          <action>
            <wait>3.3 - 1.2 * $rank</wait>
            <actionRef label="next-muzzle-ring">
              <param>13 + 13 * $rank</param>
              <param>0.12</param>
              <param>90</param>
            </actionRef>
          </action>
        </repeat>
        <wait>38 - 14 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="top-rings">
    <repeat>
      <times>999</times>
      <action>
        <actionRef label="rings"><param>30 * $rand</param></actionRef>
        <actionRef label="rings"><param>30 + 30 * $rand</param></actionRef>
      </action>
    </repeat>
  </action>

  <!-- A muzzle: its one step takes it clear of the boss, where it fires. -->
  <bullet label="muzzle">
    <action>
      <actionRef label="own-light-fan">
        <param>2 + 1.2 * $rank</param>
        <param>0</param>
        <param>0.4</param>
        <param>1 + 1.4 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- It lingers at the rim. -->
  <bullet label="light">
    <action>
      <changeSpeed><speed>1.9 + 0.9 * $rank</speed><term>130</term></changeSpeed>
    </action>
  </bullet>

  <!-- Six rings, the first at $1 degrees. -->
  <action label="rings">
    <fire>
      <direction type="absolute">$1 + 0</direction>
      <speed>130</speed>
      <bulletRef label="setting"><param>$1 + 0</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 + 60</direction>
      <speed>130</speed>
      <bulletRef label="setting"><param>$1 + 60</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 + 120</direction>
      <speed>130</speed>
      <bulletRef label="setting"><param>$1 + 120</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 + 180</direction>
      <speed>130</speed>
      <bulletRef label="setting"><param>$1 + 180</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 + 240</direction>
      <speed>130</speed>
      <bulletRef label="setting"><param>$1 + 240</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 + 300</direction>
      <speed>130</speed>
      <bulletRef label="setting"><param>$1 + 300</param></bulletRef>
    </fire>
    <wait>130 - 75 * $rank</wait>
  </action>

  <!-- It steps out, and opens into a ring that will travel at $1 degrees. -->
  <bullet label="setting">
    <action>
      <actionRef label="own-band-ring">
        <param>16 + 14 * $rank</param>
        <param>0</param>
        <param>1.6</param>
        <param>$1</param>
      </actionRef>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.7</speed>
        <bulletRef label="diamond"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="band">
    <action>
      <actionRef label="travel"><param>$1</param></actionRef>
    </action>
  </bullet>

  <bullet label="diamond">
    <action>
      <actionRef label="travel"><param>$1</param></actionRef>
    </action>
  </bullet>

  <action label="travel">
    <changeSpeed><speed>0.02</speed><term>30</term></changeSpeed>
    <wait>31</wait>
    <changeDirection><direction type="absolute">$1</direction><term>1</term></changeDirection>
    <wait>2</wait>
    <changeSpeed><speed>1.4 + 0.8 * $rank</speed><term>50</term></changeSpeed>
  </action>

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

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle $2 degrees off its heading. -->
  <action label="own-light-fan">
    <fire><direction type="relative">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="light"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="light"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 with speed $3, the first $2 degrees off its heading. Each is given $4. -->
  <action label="own-band-ring">
    <fire>
      <direction type="relative">$2</direction>
      <speed>$3</speed>
      <bulletRef label="band"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="band"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
