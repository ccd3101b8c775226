<?xml version="1.0"?>
<!-- Path of Totality: the shadow's edges are walls, and the way between them winds. Gates cross it, half in
     each ship's colour. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>144</speed><bulletRef label="rail"/></fire>
    <wait>3600</wait>
  </action>

  <!-- Its one step takes it above the field, out of sight. -->
  <bullet label="rail">
    <action>
      <fire><direction type="absolute">90</direction><speed>0</speed><bulletRef label="shadow"/></fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It slides to and fro up there, and draws the walls. -->
  <bullet label="shadow">
    <action>
      <actionRef label="stretch"><param>0</param></actionRef>
      <actionRef label="stretch"><param>0.6</param></actionRef>
      <repeat>
        <times>8</times>
        <action>
          <actionRef label="stretch"><param>0</param></actionRef>
          <actionRef label="stretch"><param>-0.9</param></actionRef>
          <actionRef label="stretch"><param>-0.6</param></actionRef>
          <actionRef label="stretch"><param>0</param></actionRef>
          <actionRef label="stretch"><param>0.9</param></actionRef>
          <actionRef label="stretch"><param>0.6</param></actionRef>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <!-- It comes to speed $1, and ends with a gate. -->
  <action label="stretch">
    <changeSpeed><speed>$1</speed><term>60</term></changeSpeed>
    <repeat>
      <times>10</times>
      <action>
        <repeat>
          <times>2</times>
          <action>
            <actionRef label="walls"><param>90</param></actionRef>
            <actionRef label="walls"><param>270</param></actionRef>
            <wait>6</wait>
          </action>
        </repeat>
        <actionRef label="penumbra"><param>90</param></actionRef>
        <actionRef label="penumbra"><param>270</param></actionRef>
      </action>
    </repeat>
    <actionRef label="first-post-line">
      <param>7 - 2 * $rank</param>
      <param>270</param>
      <param>7</param>
      <param>13</param>
    </actionRef>
    <actionRef label="second-post-line">
      <param>7 - 2 * $rank</param>
      <param>90</param>
      <param>7</param>
      <param>13</param>
    </actionRef>
  </action>

  <!-- On the side at $1 degrees. -->
  <action label="walls">
    <actionRef label="post-line">
      <param>2 + 2.4 * $rank</param>
      <param>$1</param>
      <param>100 - 40 * $rank</param>
      <param>12</param>
    </actionRef>
  </action>

  <action label="penumbra">
    <actionRef label="far-post-line">
      <param>12 + 6 * $rank</param>
      <param>$1</param>
      <param>136 - 20 * $rank</param>
      <param>24 - 8 * $rank</param>
    </actionRef>
  </action>

  <!-- It steps along the top edge, and lets one bullet fall. -->
  <bullet label="post">
    <action>
      <fire><direction type="absolute">180</direction><speed>2.2</speed><bulletRef label="wall"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="far-post">
    <action>
      <fire><direction type="absolute">180</direction><speed>2.2</speed><bulletRef label="dusk"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="first-post">
    <action>
      <fire><direction type="absolute">180</direction><speed>2.2</speed><bulletRef label="first-gate"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="second-post">
    <action>
      <fire><direction type="absolute">180</direction><speed>2.2</speed><bulletRef label="second-gate"/></fire>
      <vanish/>
    </action>
  </bullet>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="first-post-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="first-post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="first-post"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="second-post-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="second-post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="second-post"/>
        </fire>
      </action>
    </repeat>
  </action>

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
  <action label="far-post-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="far-post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="far-post"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="dusk"/>
  <bullet label="first-gate"/>
  <bullet label="second-gate"/>
  <bullet label="wall"/>
</bulletml>
