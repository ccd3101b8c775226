<?xml version="1.0"?>
<!-- Maelstrom: two whirlpools turn against each other. Their arms are broken into strokes, which cross in diamonds.
     Sink with a diamond, and slip out between two strokes. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-tide">
    <repeat>
      <times>3000</times>
      <action>
        <repeat>
          <times>5 + 11 * $rank</times>
          <action>
            <actionRef label="tide-arms"><param>0.8 - 0.52 * $rank</param><param>5 + 5.4 * $rank</param></actionRef>
            <wait>5.4 - 3.2 * $rank</wait>
          </action>
        </repeat>
        <wait>44 - 23 * $rank</wait>
        <actionRef label="tide-arms"><param>17</param><param>5 + 5.4 * $rank</param></actionRef>
        <wait>2</wait>
      </action>
    </repeat>
  </action>

  <action label="top-undertow">
    <repeat>
      <times>3000</times>
      <action>
        <repeat>
          <times>5 + 11 * $rank</times>
          <action>
            <actionRef label="undertow-arms"><param>0.52 * $rank - 0.8</param><param>5 + 5.4 * $rank</param></actionRef>
            <wait>5.4 - 3.2 * $rank</wait>
          </action>
        </repeat>
        <wait>44 - 23 * $rank</wait>
        <actionRef label="undertow-arms"><param>-17</param><param>5 + 5.4 * $rank</param></actionRef>
        <wait>2</wait>
      </action>
    </repeat>
  </action>

  <!-- $2 arms, each edged with foam, turned $1 degrees from the last. -->
  <action label="tide-arms">
    <fire><direction type="sequence">$1</direction><bulletRef label="foam"/></fire>
    <repeat>
      <times>$2</times>
      <action>
        <fire><direction type="sequence">360 / ($2 - $2 % 1) - 1.2</direction><bulletRef label="tide"/></fire>
        <fire><direction type="sequence">1.2</direction><bulletRef label="foam"/></fire>
      </action>
    </repeat>
  </action>

  <!-- $2 arms, each edged with foam, turned $1 degrees from the last. -->
  <action label="undertow-arms">
    <fire><direction type="sequence">$1</direction><bulletRef label="foam"/></fire>
    <repeat>
      <times>$2</times>
      <action>
        <fire><direction type="sequence">360 / ($2 - $2 % 1) - 1.2</direction><bulletRef label="undertow"/></fire>
        <fire><direction type="sequence">1.2</direction><bulletRef label="foam"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="tide">
    <speed>28</speed>
    <action>
      <changeSpeed><speed>1.25</speed><term>4</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="undertow">
    <speed>28</speed>
    <action>
      <changeSpeed><speed>1.25</speed><term>4</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="foam">
    <speed>28</speed>
    <action>
      <changeSpeed><speed>1.25</speed><term>4</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
