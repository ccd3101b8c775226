<?xml version="1.0"?>
<!-- Maelstrom: a whirlpool turns round the jaws, and its arms are drawn under before they reach the ships. A tide
     spirals out of it the other way. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="arms"><param>3 + 5 * $rank</param></actionRef>
        <wait>8.4 - 3.2 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="top-tide">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="tide-ring"><param>4.4 + 6.6 * $rank</param></actionRef>
        <wait>15 - 7 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- Five arms of $1 strands, each with an edge of foam. -->
  <action label="arms">
    <fire><direction type="sequence">-3.4</direction><speed>74</speed><bulletRef label="well"/></fire>
    <repeat>
      <times>5</times>
      <action>
        <repeat>
          <times>$1 / 2</times>
          <action>
            <fire><direction type="sequence">6.4</direction><speed>74</speed><bulletRef label="well"/></fire>
            <fire><direction type="sequence">6.4</direction><speed>74</speed><bulletRef label="deep"/></fire>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">72 - 12.8 * ($1 / 2 - $1 / 2 % 1)</direction>
          <speed>74</speed>
          <bulletRef label="crest"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1. -->
  <action label="tide-ring">
    <fire>
      <direction type="sequence">7 + 360 / ($1 - $1 % 1)</direction>
      <speed>74</speed>
      <bulletRef label="muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>74</speed>
          <bulletRef label="muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it clear of the body. -->
  <bullet label="well">
    <action>
      <fire><direction type="relative">48</direction><speed>1.15</speed><bulletRef label="water"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="deep">
    <action>
      <fire><direction type="relative">48</direction><speed>1.15</speed><bulletRef label="undertow"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="crest">
    <action>
      <fire><direction type="relative">48</direction><speed>1.15</speed><bulletRef label="foam"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="muzzle">
    <action>
      <fire><direction type="relative">-20</direction><speed>1.2 + 0.6 * $rank</speed><bulletRef label="tide"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="water">
    <action>
      <actionRef label="whirl"/>
    </action>
  </bullet>

  <bullet label="undertow">
    <action>
      <actionRef label="whirl"/>
    </action>
  </bullet>

  <bullet label="foam">
    <action>
      <actionRef label="whirl"/>
    </action>
  </bullet>

  <action label="whirl">
    <changeDirection><direction type="relative">110</direction><term>260</term></changeDirection>
    <wait>225 + 50 * $rank</wait>
    <vanish/>
  </action>

  <bullet label="tide"/>
</bulletml>
