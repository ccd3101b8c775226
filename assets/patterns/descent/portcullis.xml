<?xml version="1.0"?>
<!-- Portcullis: a grid comes down. Its cross-bars rust away, and leave the spikes. A muzzle or post takes one
     long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="grid"><param>-270 + 60 * $rand</param></actionRef>
    <wait>50 - 30 * $rank</wait>
  </action>

  <!-- $1 is where its first bar stands. -->
  <action label="grid">
    <fire>
      <direction type="absolute">0</direction>
      <speed>144</speed>
      <bulletRef label="spike-rail"><param>$1</param></bulletRef>
    </fire>
    <repeat>
      <times>2</times>
      <action>
        <repeat>
          <times>4</times>
          <action>
            <wait>9</wait>
            <fire>
              <direction type="absolute">0</direction>
              <speed>144</speed>
              <bulletRef label="bar-rail"><param>$1</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <wait>9</wait>
        <fire>
          <direction type="absolute">0</direction>
          <speed>144</speed>
          <bulletRef label="cross-rail"><param>$1</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Each rail steps above the field, and lays a row there. -->
  <bullet label="spike-rail">
    <action>
      <actionRef label="spike-post-line">
        <param>15</param>
        <param>90</param>
        <param>$1</param>
        <param>84 - 44 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="bar-rail">
    <action>
      <actionRef label="bar-post-line">
        <param>15</param>
        <param>90</param>
        <param>$1</param>
        <param>84 - 44 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="cross-rail">
    <action>
      <actionRef label="cross-post-line">
        <param>60</param>
        <param>90</param>
        <param>$1</param>
        <param>21 - 11 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="spike-post">
    <action>
      <fire><direction type="absolute">180</direction><speed>1.5</speed><bulletRef label="spike"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="bar-post">
    <action>
      <fire><direction type="absolute">180</direction><speed>1.5</speed><bulletRef label="bar"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="cross-post">
    <action>
      <fire><direction type="absolute">180</direction><speed>1.5</speed><bulletRef label="cross"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="bar">
    <action>
      <wait>280 + 160 * $rank</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="cross">
    <action>
      <wait>275</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="spike-post-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="spike-post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="spike-post"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="bar-post-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="bar-post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="bar-post"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="cross-post-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="cross-post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="cross-post"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spike"/>
</bulletml>
