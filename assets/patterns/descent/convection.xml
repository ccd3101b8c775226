<?xml version="1.0"?>
<!-- Convection: hot columns rise in one ship's colour while cool ones sink in the other's. One player looks up,
     and one looks down. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="cell"><param>20</param></actionRef>
    <actionRef label="cell"><param>60</param></actionRef>
  </action>

  <!-- The first column of each kind is near x = $1. -->
  <action label="cell">
    <actionRef label="columns"><param>$1 + 20 * $rand - 10</param></actionRef>
    <wait>46</wait>
  </action>

  <action label="columns">
    <repeat>
      <times>8 + 8 * $rank</times>
      <action>
        <fire>
          <direction type="absolute">-59.0</direction>
          <speed>279.9</speed>
          <bulletRef label="roof"><param>$1</param></bulletRef>
        </fire>
        <fire>
          <direction type="absolute">-155.4</direction>
          <speed>576.3</speed>
          <bulletRef label="floor"><param>$1</param></bulletRef>
        </fire>
        <wait>3</wait>
      </action>
    </repeat>
  </action>

  <!-- Its one step takes it above the top left corner, out of sight. -->
  <bullet label="roof">
    <action>
      <actionRef label="cool-post-line">
        <param>6</param>
        <param>90</param>
        <param>$1</param>
        <param>80</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- The same, below the bottom left corner. -->
  <bullet label="floor">
    <action>
      <actionRef label="hot-post-line">
        <param>6</param>
        <param>90</param>
        <param>$1</param>
        <param>80</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="cool-post">
    <action>
      <actionRef label="cool-fan">
        <param>2</param>
        <param>180</param>
        <param>1.8</param>
        <param>1.6</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="hot-post">
    <action>
      <actionRef label="hot-fan">
        <param>2</param>
        <param>0</param>
        <param>1.1</param>
        <param>1.6</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="cool-post-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="cool-post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="cool-post"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="hot-post-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="hot-post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="hot-post"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle at $2 degrees. -->
  <action label="cool-fan">
    <fire><direction type="absolute">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="cool"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="cool"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle at $2 degrees. -->
  <action label="hot-fan">
    <fire><direction type="absolute">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="hot"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="hot"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="cool"/>
  <bullet label="hot"/>
</bulletml>
