<?xml version="1.0"?>
<!-- Heat Shield: nested hexagons turn round the mantle and burn up. Now and then one holds together, and comes
     off whole. A muzzle or post takes one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-mantle">
    <actionRef label="mantle"><param>0</param></actionRef>
  </action>

  <!-- $1 is where its first corner stands. -->
  <action label="mantle">
    <actionRef label="lining"><param>$1</param></actionRef>
    <wait>24</wait>
    <actionRef label="mantle"><param>$1 + 3</param></actionRef>
  </action>

  <action label="top-shed">
    <actionRef label="shed"><param>0</param></actionRef>
  </action>

  <action label="shed">
    <wait>170 - 200 * $rank + 60 * $rank * $rank</wait>
    <actionRef label="tiles"><param>$1</param></actionRef>
    <actionRef label="shed"><param>$1 + 19</param></actionRef>
  </action>

  <action label="tiles">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>92.4</speed>
      <bulletRef label="muzzle"><param>1.155</param></bulletRef>
    </fire>
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="sequence">10.893</direction>
          <speed>84.7</speed>
          <bulletRef label="muzzle"><param>1.058</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">12.52</direction>
          <speed>80.5</speed>
          <bulletRef label="muzzle"><param>1.007</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">13.174</direction>
          <speed>80.5</speed>
          <bulletRef label="muzzle"><param>1.007</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">12.52</direction>
          <speed>84.7</speed>
          <bulletRef label="muzzle"><param>1.058</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">10.893</direction>
          <speed>92.4</speed>
          <bulletRef label="muzzle"><param>1.155</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="lining">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>92.4</speed>
      <bulletRef label="lining-muzzle"><param>1.155</param></bulletRef>
    </fire>
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="sequence">4.715</direction>
          <speed>88.5</speed>
          <bulletRef label="lining-muzzle"><param>1.106</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.111</direction>
          <speed>85.2</speed>
          <bulletRef label="lining-muzzle"><param>1.065</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.469</direction>
          <speed>82.7</speed>
          <bulletRef label="lining-muzzle"><param>1.034</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.756</direction>
          <speed>81</speed>
          <bulletRef label="lining-muzzle"><param>1.012</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.944</direction>
          <speed>80.1</speed>
          <bulletRef label="lining-muzzle"><param>1.001</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6.009</direction>
          <speed>80.1</speed>
          <bulletRef label="lining-muzzle"><param>1.001</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.944</direction>
          <speed>81</speed>
          <bulletRef label="lining-muzzle"><param>1.012</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.756</direction>
          <speed>82.7</speed>
          <bulletRef label="lining-muzzle"><param>1.034</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.469</direction>
          <speed>85.2</speed>
          <bulletRef label="lining-muzzle"><param>1.065</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.111</direction>
          <speed>88.5</speed>
          <bulletRef label="lining-muzzle"><param>1.106</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.715</direction>
          <speed>92.4</speed>
          <bulletRef label="lining-muzzle"><param>1.155</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- $1 keeps the side straight. -->
  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>$1 * (1.1 + 0.6 * $rank)</speed>
        <bulletRef label="tile"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="lining-muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>$1 * 0.45</speed><bulletRef label="lining"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="lining">
    <action>
      <wait>50 + 60 * $rank</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="tile"/>
</bulletml>
