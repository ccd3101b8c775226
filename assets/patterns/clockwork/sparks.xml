<?xml version="1.0"?>
<!-- A dynamo throws a wheel of sparks on every other beat, each wheel a notch on from the last. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="next-brush-ring"><param>7 + 8 * $rank</param><param>7</param><param>34</param></actionRef>
    <wait>48</wait>
  </action>

  <!-- Its one step takes it to the rim. -->
  <bullet label="brush">
    <action>
      <actionRef label="own-spark-line">
        <param>3 + 4 * $rank</param>
        <param>0</param>
        <param>1.5 + 0.5 * $rank</param>
        <param>0.07</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first $2 degrees on from the last shot. -->
  <action label="next-brush-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="brush"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="brush"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1, $2 degrees off its heading. The first has speed $3, and each next one $4 more. -->
  <action label="own-spark-line">
    <fire><direction type="relative">$2</direction><speed>$3</speed><bulletRef label="spark"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="spark"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spark"/>
</bulletml>
