<?xml version="1.0"?>
<!-- A dynamo's rings advance in steps, all on the same beat. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2 + 3.4 * $rank</times>
      <action>
        <actionRef label="spark-ring">
          <param>16 + 34 * $rank</param>
          <param>4</param>
          <param>3.4 + 1.6 * $rank</param>
        </actionRef>
        <wait>30</wait>
      </action>
    </repeat>
    <wait>90</wait>
  </action>

  <bullet label="spark">
    <action>
      <repeat>
        <times>12</times>
        <action>
          <changeSpeed><speed>0.2</speed><term>22</term></changeSpeed>
          <wait>29</wait>
          <changeSpeed><speed>3.4 + 1.6 * $rank</speed><term>1</term></changeSpeed>
          <wait>1</wait>
        </action>
      </repeat>
    </action>
  </bullet>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="spark-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="spark"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="spark"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
