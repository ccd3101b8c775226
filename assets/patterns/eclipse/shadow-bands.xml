<?xml version="1.0"?>
<!-- Shadow Bands: ripples as wide as the field race down it, slanting one way and then the other. Only their
     leading edges reach the ships. A muzzle or post takes one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="band"><param>1</param></actionRef>
    <actionRef label="band"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that it slants. -->
  <action label="band">
    <fire>
      <direction type="absolute">0</direction>
      <speed>144</speed>
      <bulletRef label="rail"><param>$1</param></bulletRef>
    </fire>
    <wait>84 - 32 * $rank - 24 * $rank * $rank</wait>
  </action>

  <!-- Its one step takes it above the field. -->
  <bullet label="rail">
    <action>
      <fire>
        <direction type="absolute">90</direction>
        <speed>-400 + 60 * $rand</speed>
        <bulletRef label="post"><param>$1</param><param>0</param></bulletRef>
      </fire>
      <repeat>
        <times>7</times>
        <action>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">18 - 7.5 * $rank</speed>
            <bulletRef label="crest-post"><param>$1</param><param>0.1</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">18 - 7.5 * $rank</speed>
            <bulletRef label="post"><param>$1</param><param>0.173</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">18 - 7.5 * $rank</speed>
            <bulletRef label="post"><param>$1</param><param>0.2</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">18 - 7.5 * $rank</speed>
            <bulletRef label="crest-post"><param>$1</param><param>0.173</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">18 - 7.5 * $rank</speed>
            <bulletRef label="post"><param>$1</param><param>0.1</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">18 - 7.5 * $rank</speed>
            <bulletRef label="post"><param>$1</param><param>0</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">18 - 7.5 * $rank</speed>
            <bulletRef label="crest-post"><param>$1</param><param>-0.1</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">18 - 7.5 * $rank</speed>
            <bulletRef label="post"><param>$1</param><param>-0.173</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">18 - 7.5 * $rank</speed>
            <bulletRef label="post"><param>$1</param><param>-0.2</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">18 - 7.5 * $rank</speed>
            <bulletRef label="crest-post"><param>$1</param><param>-0.173</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">18 - 7.5 * $rank</speed>
            <bulletRef label="post"><param>$1</param><param>-0.1</param></bulletRef>
          </fire>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">18 - 7.5 * $rank</speed>
            <bulletRef label="post"><param>$1</param><param>0</param></bulletRef>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <!-- $2 is how much faster its part of the ripple falls. -->
  <bullet label="post">
    <action>
      <actionRef label="ripple"><param>$1</param><param>$2</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="crest-post">
    <action>
      <fire>
        <direction type="absolute">180 + 7 * $1</direction>
        <speed>2.12 + 0.38 * $rank + $2</speed>
        <bulletRef label="crest"/>
      </fire>
      <actionRef label="ripple"><param>$1</param><param>$2</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <action label="ripple">
    <actionRef label="band-line">
      <param>4</param>
      <param>180 + 7 * $1</param>
      <param>2 + $2</param>
      <param>-0.1</param>
    </actionRef>
  </action>

  <bullet label="band">
    <action>
      <wait>195</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="band-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="band"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="band"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="crest"/>
</bulletml>
