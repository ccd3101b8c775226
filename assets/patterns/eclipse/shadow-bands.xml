<?xml version="1.0"?>
<!-- Shadow Bands: long ripples race down the field, slanting one way and then the other. Each has breaks in
     it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="bands"><param>1</param></actionRef>
    <actionRef label="bands"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that they slant. -->
  <action label="bands">
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="absolute">0</direction>
          <speed>144</speed>
          <bulletRef label="rail"><param>$1</param><param>-330 + 150 * $rand</param></bulletRef>
        </fire>
        <wait>80 - 46 * $rank</wait>
      </action>
    </repeat>
    <wait>24</wait>
  </action>

  <!-- Its one step takes it above the field. The first piece is $2 pixels along. -->
  <bullet label="rail">
    <action>
      <actionRef label="post-line">
        <param>5</param>
        <param>90 * $1</param>
        <param>$2</param>
        <param>150</param>
        <param>$1</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- It steps along the top edge, and lets one piece fall. -->
  <bullet label="post">
    <action>
      <actionRef label="ripple"><param>$1</param><param>1.8 + 1.2 * $rank</param></actionRef>
      <actionRef label="ripple"><param>$1</param><param>1.73 + 1.2 * $rank</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <action label="ripple">
    <fire><direction type="absolute">180 + $1 * 3</direction><speed>$2</speed><bulletRef label="band"/></fire>
    <repeat>
      <times>5 + 17 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">-$1 * (3 + 7 * $rank) / (5 + 17 * $rank)</direction>
          <speed type="sequence">-0.3 / (5 + 17 * $rank)</speed>
          <bulletRef label="band"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. Each is given $5. -->
  <action label="post-line">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="post"><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="post"><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="band"/>
</bulletml>
