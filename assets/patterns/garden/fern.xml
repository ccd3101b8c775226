<?xml version="1.0"?>
<!-- Glass Fern: files of shards fork three times over, and so trace a frond. Stand where two twigs part.
     -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="frond-ring"><param>5 + 4.4 * $rank</param><param>0</param><param>2</param></actionRef>
    <repeat>
      <times>4 + 9 * $rank</times>
      <action>
        <wait>9 - 3 * $rank</wait>
        <actionRef label="sequence-frond-ring">
          <param>5 + 4.4 * $rank</param>
          <param>0</param>
          <param>2</param>
        </actionRef>
      </action>
    </repeat>
    <wait>110 - 80 * $rank</wait>
  </action>

  <bullet label="frond">
    <action>
      <wait>42</wait>
      <fire><direction type="relative">42</direction><speed>2</speed><bulletRef label="branch"/></fire>
      <fire><direction type="relative">-42</direction><speed>2</speed><bulletRef label="branch"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="branch">
    <action>
      <wait>34</wait>
      <fire><direction type="relative">32</direction><speed>2</speed><bulletRef label="twig"/></fire>
      <fire><direction type="relative">-32</direction><speed>2</speed><bulletRef label="twig"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="twig">
    <action>
      <wait>28</wait>
      <fire><direction type="relative">21</direction><speed>1.6 + 0.8 * $rank</speed><bulletRef label="spore"/></fire>
      <fire>
        <direction type="relative">-21</direction>
        <speed>1.6 + 0.8 * $rank</speed>
        <bulletRef label="spore"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 bullets, the first at $2 degrees off the aim, with speed $3. -->
  <action label="frond-ring">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="frond"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="frond"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="sequence-frond-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="frond"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="frond"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spore"/>
</bulletml>
