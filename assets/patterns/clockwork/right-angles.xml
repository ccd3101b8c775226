<?xml version="1.0"?>
<!-- Right Angles: bullets run out along a rail and drop, while others go down the walls and cross the
     field. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="rail"><param>90</param></actionRef>
    <fire>
      <direction type="absolute">90</direction>
      <speed>7.8</speed>
      <bulletRef label="runner"><param>270</param></bulletRef>
    </fire>
    <wait>75 - 40 * $rank</wait>
    <actionRef label="rail"><param>270</param></actionRef>
    <fire>
      <direction type="absolute">270</direction>
      <speed>7.8</speed>
      <bulletRef label="runner"><param>90</param></bulletRef>
    </fire>
    <wait>75 - 40 * $rank</wait>
  </action>

  <!-- The rail runs at $1 degrees. -->
  <action label="rail">
    <actionRef label="drop-line">
      <param>5 + 5.4 * $rank</param>
      <param>$1</param>
      <param>0.1 + 1.2 * $rand</param>
      <param>2 - 1.05 * $rank</param>
    </actionRef>
  </action>

  <bullet label="drop">
    <action>
      <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
      <wait>55</wait>
      <actionRef label="rod-line">
        <param>3 + 2.4 * $rank</param>
        <param>180</param>
        <param>1.5 + 0.8 * $rank</param>
        <param>0.14</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- It runs down the wall, stops, shows its new heading, and crosses at $1 degrees. -->
  <bullet label="runner">
    <action>
      <changeSpeed><speed>0.02</speed><term>56</term></changeSpeed>
      <wait>58</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeSpeed><speed>4</speed><term>1</term></changeSpeed>
      <wait>55 + 55 * $rand</wait>
      <changeSpeed><speed>0.02</speed><term>15</term></changeSpeed>
      <wait>20</wait>
      <changeDirection><direction type="absolute">$1</direction><term>1</term></changeDirection>
      <wait>40</wait>
      <actionRef label="dart-line">
        <param>2 + 3.4 * $rank</param>
        <param>$1</param>
        <param>1.1 + 0.4 * $rank</param>
        <param>0.12</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A line of $1 bullets at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="drop-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="drop"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="drop"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1 bullets at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="rod-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="rod"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">$4</speed><bulletRef label="rod"/></fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1 bullets at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="dart-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="dart"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="dart"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="rod"/>
  <bullet label="dart"/>
</bulletml>
