<?xml version="1.0"?>
<!-- Cave-In: stalactites slide out of the roof, hang, and fall. Dust sifts down between them. A muzzle or post
     takes one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-roof">
    <actionRef label="roof"><param>0</param></actionRef>
  </action>

  <action label="roof">
    <fire>
      <direction type="absolute">0</direction>
      <speed>144</speed>
      <bulletRef label="rail"><param>480 * $1 - 240</param></bulletRef>
    </fire>
    <wait>60 - 48 * $rank</wait>
    <actionRef label="roof"><param>($1 + 0.382) % 1</param></actionRef>
  </action>

  <action label="top-dust">
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="absolute">0</direction><speed>144</speed><bulletRef label="dust-rail"/></fire>
        <wait>5 - 2 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- Its one step takes it above the field. -->
  <bullet label="rail">
    <action>
      <fire><direction type="absolute">90</direction><speed>$1</speed><bulletRef label="post"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="post">
    <action>
      <fire><direction type="absolute">90</direction><speed>0</speed><bulletRef label="roof-post"/></fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It lays a row at a time, each wider than the last. -->
  <bullet label="roof-post">
    <action>
      <fire>
        <direction type="absolute">90</direction>
        <speed>0</speed>
        <bulletRef label="rock-post"><param>81</param></bulletRef>
      </fire>
      <wait>9</wait>
      <actionRef label="rock-post-line">
        <param>2</param>
        <param>90</param>
        <param>-6</param>
        <param>12</param>
        <param>72</param>
      </actionRef>
      <wait>9</wait>
      <actionRef label="rock-post-line">
        <param>3</param>
        <param>90</param>
        <param>-12</param>
        <param>12</param>
        <param>63</param>
      </actionRef>
      <wait>9</wait>
      <actionRef label="rock-post-line">
        <param>4</param>
        <param>90</param>
        <param>-18</param>
        <param>12</param>
        <param>54</param>
      </actionRef>
      <wait>9</wait>
      <actionRef label="rock-post-line">
        <param>5</param>
        <param>90</param>
        <param>-24</param>
        <param>12</param>
        <param>45</param>
      </actionRef>
      <wait>9</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="rock-post">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.7</speed>
        <bulletRef label="rock"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It stops with the rest, $1 ticks from now. -->
  <bullet label="rock">
    <action>
      <wait>$1 + 10</wait>
      <changeSpeed><speed>0</speed><term>10</term></changeSpeed>
      <wait>50</wait>
      <changeSpeed><speed>1.8 + 0.6 * $rank</speed><term>50</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="dust-rail">
    <action>
      <actionRef label="dust-post-line">
        <param>3</param>
        <param>90</param>
        <param>-240 + 160 * $rand</param>
        <param>160</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="dust-post">
    <action>
      <fire>
        <direction type="absolute">176 + 8 * $rand</direction>
        <speed>0.8 + 0.5 * $rand</speed>
        <bulletRef label="dust"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="dust">
    <action>
      <wait>300 + 80 * $rank</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. The other parameters go to
       each. -->
  <action label="rock-post-line">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="rock-post"><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="rock-post"><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="dust-post-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="dust-post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="dust-post"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
