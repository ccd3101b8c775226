<?xml version="1.0"?>
<!-- Conjunction: ringed planets leave the hub in a wheel, with room between them to carry a tether. A muzzle
     or post takes one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-wheel">
    <actionRef label="wheel"><param>0</param></actionRef>
  </action>

  <!-- $1 is where its first planet stands. -->
  <action label="wheel">
    <wait>40 - 20 * $rank</wait>
    <fire>
      <direction type="absolute">$1</direction>
      <speed>36</speed>
      <bulletRef label="muzzle"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 + 60</direction>
      <speed>36</speed>
      <bulletRef label="muzzle"><param>$1 + 60</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 + 120</direction>
      <speed>36</speed>
      <bulletRef label="muzzle"><param>$1 + 120</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 + 180</direction>
      <speed>36</speed>
      <bulletRef label="muzzle"><param>$1 + 180</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 + 240</direction>
      <speed>36</speed>
      <bulletRef label="muzzle"><param>$1 + 240</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 + 300</direction>
      <speed>36</speed>
      <bulletRef label="muzzle"><param>$1 + 300</param></bulletRef>
    </fire>
    <wait>120 - 156 * $rank + 70 * $rank * $rank</wait>
    <actionRef label="wheel"><param>$1 + 23</param></actionRef>
  </action>

  <!-- It lays out a planet and its ring, which will travel at $1 degrees. -->
  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="absolute">$1</direction>
        <speed>1.1 + 0.6 * $rank</speed>
        <bulletRef label="planet"/>
      </fire>
      <fire>
        <direction type="absolute">77</direction>
        <speed>26.3</speed>
        <bulletRef label="post"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">94</direction>
        <speed>20.9</speed>
        <bulletRef label="post"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">129</direction>
        <speed>13.5</speed>
        <bulletRef label="post"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">191</direction>
        <speed>13.5</speed>
        <bulletRef label="post"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">226</direction>
        <speed>20.9</speed>
        <bulletRef label="post"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">243</direction>
        <speed>26.3</speed>
        <bulletRef label="post"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">257</direction>
        <speed>26.3</speed>
        <bulletRef label="post"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">274</direction>
        <speed>20.9</speed>
        <bulletRef label="post"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">309</direction>
        <speed>13.5</speed>
        <bulletRef label="post"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">11</direction>
        <speed>13.5</speed>
        <bulletRef label="post"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">46</direction>
        <speed>20.9</speed>
        <bulletRef label="post"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">63</direction>
        <speed>26.3</speed>
        <bulletRef label="post"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="post">
    <action>
      <fire>
        <direction type="absolute">$1</direction>
        <speed>1.1 + 0.6 * $rank</speed>
        <bulletRef label="ring"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="planet"/>
  <bullet label="ring"/>
</bulletml>
