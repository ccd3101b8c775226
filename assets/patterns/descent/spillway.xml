<?xml version="1.0"?>
<!-- Water goes over the sill in scallops, like a tiered fountain. The spray dries, and the drops fall on. A
     muzzle or post takes one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-spray">
    <actionRef label="spray"><param>0</param></actionRef>
  </action>

  <!-- Every other tier is shifted by $1. -->
  <action label="spray">
    <fire>
      <direction type="absolute">180</direction>
      <speed>84</speed>
      <bulletRef label="sill-post"><param>$1</param></bulletRef>
    </fire>
    <wait>36 - 10 * $rank</wait>
    <actionRef label="spray"><param>40 - $1</param></actionRef>
  </action>

  <action label="top-drops">
    <actionRef label="drops"><param>0</param></actionRef>
  </action>

  <action label="drops">
    <fire>
      <direction type="absolute">180</direction>
      <speed>84</speed>
      <bulletRef label="drip-post"><param>$1</param></bulletRef>
    </fire>
    <wait>120 - 114 * $rank + 30 * $rank * $rank</wait>
    <actionRef label="drops"><param>40 - $1</param></actionRef>
  </action>

  <bullet label="sill-post">
    <action>
      <actionRef label="post-line">
        <param>7</param>
        <param>90</param>
        <param>$1 - 260</param>
        <param>80</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="drip-post">
    <action>
      <actionRef label="drop-post-line">
        <param>7</param>
        <param>90</param>
        <param>$1 - 260</param>
        <param>80</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="post">
    <action>
      <actionRef label="spray-fan">
        <param>8 + 3 * $rank</param>
        <param>180</param>
        <param>150</param>
        <param>0.3</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="drop-post">
    <action>
      <actionRef label="drop-fan">
        <param>2 + 2 * $rank</param>
        <param>180</param>
        <param>24 + 20 * $rank</param>
        <param>1.3 + 0.6 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="spray">
    <action>
      <accel><horizontal>0</horizontal><vertical>1</vertical><term>1</term></accel>
      <wait>150 - 50 / (1 + 20 * $rank)</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="post-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="post"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="drop-post-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="drop-post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="drop-post"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 with speed $4, $3 degrees wide, its middle at $2 degrees. -->
  <action label="spray-fan">
    <fire><direction type="absolute">$2 - $3 / 2</direction><speed>$4</speed><bulletRef label="spray"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$3 / ($1 - $1 % 1 - 1)</direction>
          <speed>$4</speed>
          <bulletRef label="spray"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 with speed $4, $3 degrees wide, its middle at $2 degrees. -->
  <action label="drop-fan">
    <fire><direction type="absolute">$2 - $3 / 2</direction><speed>$4</speed><bulletRef label="drop"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$3 / ($1 - $1 % 1 - 1)</direction>
          <speed>$4</speed>
          <bulletRef label="drop"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="drop"/>
</bulletml>
