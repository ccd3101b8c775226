<?xml version="1.0"?>
<!-- Right Angles: bullets run out along a rail and drop, and some turn again to cross the field. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="rail"><param>90</param></actionRef>
    <wait>60 - 30 * $rank</wait>
    <actionRef label="rail"><param>270</param></actionRef>
    <wait>60 - 30 * $rank</wait>
    <actionRef label="runner-line">
      <param>2 + 3.4 * $rank</param>
      <param>90</param>
      <param>7</param>
      <param>0.4</param>
      <param>270</param>
    </actionRef>
    <actionRef label="runner-line">
      <param>2 + 3.4 * $rank</param>
      <param>270</param>
      <param>7</param>
      <param>0.4</param>
      <param>90</param>
    </actionRef>
  </action>

  <!-- The rail runs at $1 degrees. -->
  <action label="rail">
    <actionRef label="drop-line">
      <param>5 + 7 * $rank</param>
      <param>$1</param>
      <param>0.1 + 1.5 * $rand</param>
      <param>1.8 - 1.1 * $rank</param>
    </actionRef>
  </action>

  <bullet label="drop">
    <action>
      <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
      <wait>55</wait>
      <actionRef label="rod-line">
        <param>3 + 3.4 * $rank</param>
        <param>180</param>
        <param>1.5 + 0.8 * $rank</param>
        <param>0.14</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- It runs down the wall, stops, and crosses at $1 degrees. -->
  <bullet label="runner">
    <action>
      <changeSpeed><speed>0</speed><term>54</term></changeSpeed>
      <wait>56</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeSpeed><speed>4</speed><term>1</term></changeSpeed>
      <wait>55 + 60 * $rand</wait>
      <changeSpeed><speed>0</speed><term>15</term></changeSpeed>
      <wait>20</wait>
      <changeDirection><direction type="absolute">$1</direction><term>1</term></changeDirection>
      <wait>30</wait>
      <changeSpeed><speed>1.1 + 0.6 * $rank</speed><term>30</term></changeSpeed>
    </action>
  </bullet>

  <!-- A line of $1 at $2 degrees. The first has speed $3, and each next one $4 more. $5 goes to each
       bullet. -->
  <action label="runner-line">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="runner"><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="runner"><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1 at $2 degrees. The first has speed $3, and each next one $4 more. -->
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

  <!-- A line of $1 at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="rod-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="rod"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">0</direction><speed type="sequence">$4</speed><bulletRef label="rod"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="rod"/>
</bulletml>
