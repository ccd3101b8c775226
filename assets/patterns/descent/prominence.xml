<?xml version="1.0"?>
<!-- Prominence: nested arches of flame rise from the rim and fall back into it, and drift round. Embers break
     from their tops. A muzzle or post takes one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-arches">
    <actionRef label="arches"><param>0</param></actionRef>
  </action>

  <!-- $1 is where the first one stands. -->
  <action label="arches">
    <actionRef label="muzzle-ring"><param>3 + 2 * $rank</param><param>$1</param><param>90</param></actionRef>
    <wait>6</wait>
    <actionRef label="arches"><param>$1 + 0.6</param></actionRef>
  </action>

  <action label="top-embers">
    <actionRef label="embers"><param>0</param></actionRef>
  </action>

  <action label="embers">
    <actionRef label="ember-muzzle-ring">
      <param>3 + 2 * $rank</param>
      <param>$1</param>
      <param>90</param>
    </actionRef>
    <wait>36</wait>
    <actionRef label="embers"><param>$1 + 3.6</param></actionRef>
  </action>

  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.2</speed>
        <bulletRef label="flame"><param>3.15</param><param>72</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.2</speed>
        <bulletRef label="flame"><param>2.032</param><param>123</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.2</speed>
        <bulletRef label="flame"><param>1.5</param><param>177</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.2</speed>
        <bulletRef label="flame"><param>1.189</param><param>235</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.2</speed>
        <bulletRef label="flame"><param>0.984</param><param>294</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It turns $1 degrees a tick, and is back at the rim after $2. -->
  <bullet label="flame">
    <action>
      <changeDirection><direction type="sequence">$1</direction><term>$2</term></changeDirection>
      <wait>$2</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="ember-muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>2.2</speed><bulletRef label="spark"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="spark">
    <action>
      <changeDirection><direction type="sequence">1.5</direction><term>70</term></changeDirection>
      <wait>70</wait>
      <actionRef label="ember-fan">
        <param>3 + 17 * $rank</param>
        <param>-70</param>
        <param>140</param>
        <param>1.3 + 0.9 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="muzzle-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="muzzle"/></fire>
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

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="ember-muzzle-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="ember-muzzle"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="ember-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 with speed $4, $3 degrees wide, its middle $2 degrees off its heading. -->
  <action label="ember-fan">
    <fire><direction type="relative">$2 - $3 / 2</direction><speed>$4</speed><bulletRef label="ember"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$3 / ($1 - $1 % 1 - 1)</direction>
          <speed>$4</speed>
          <bulletRef label="ember"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="ember"/>
</bulletml>
