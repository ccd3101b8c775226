<?xml version="1.0"?>
<!-- Lock Gates: each gate has a leaf in each ship's colour, and they change sides after every third. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="gates"><param>8</param><param>248</param></actionRef>
    <actionRef label="gates"><param>248</param><param>8</param></actionRef>
  </action>

  <!-- The first ship's leaf starts at x = $1, and the second's at $2. -->
  <action label="gates">
    <repeat>
      <times>3</times>
      <action>
        <repeat>
          <times>2 + 3.4 * $rank</times>
          <action>
            <fire>
              <direction type="absolute">-59.0</direction>
              <speed>279.9</speed>
              <bulletRef label="rail"><param>$1</param><param>$2</param></bulletRef>
            </fire>
            <wait>6</wait>
          </action>
        </repeat>
        <wait>56 - 20 * $rank</wait>
      </action>
    </repeat>
    <wait>76</wait>
  </action>

  <!-- Its one step takes it above the top left corner, out of sight. -->
  <bullet label="rail">
    <action>
      <actionRef label="first-post-line">
        <param>16</param>
        <param>90</param>
        <param>$1</param>
        <param>15</param>
      </actionRef>
      <actionRef label="second-post-line">
        <param>16</param>
        <param>90</param>
        <param>$2</param>
        <param>15</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- It steps along the top edge, and lets one bullet fall. -->
  <bullet label="first-post">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.8 + 0.5 * $rank</speed>
        <bulletRef label="first-leaf"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="second-post">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.8 + 0.5 * $rank</speed>
        <bulletRef label="second-leaf"/>
      </fire>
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

  <bullet label="first-leaf"/>
  <bullet label="second-leaf"/>
</bulletml>
