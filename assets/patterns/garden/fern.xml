<?xml version="1.0"?>
<!-- Glass Fern: a frond forks, and forks again. Only the last forks reach the ships, as a fine spray. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="frond-ring"><param>3 + 5 * $rank</param><param>0</param><param>2.2</param></actionRef>
    <wait>125 - 70 * $rank</wait>
  </action>

  <bullet label="frond">
    <action>
      <changeSpeed><speed>0.8</speed><term>40</term></changeSpeed>
      <wait>40</wait>
      <actionRef label="branch-fan"><param>1</param><param>48</param><param>0</param><param>2</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="branch">
    <action>
      <changeSpeed><speed>0.7</speed><term>36</term></changeSpeed>
      <wait>36</wait>
      <actionRef label="twig-fan"><param>1</param><param>32</param><param>0</param><param>1.8</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <bullet label="twig">
    <action>
      <changeSpeed><speed>0.6</speed><term>32</term></changeSpeed>
      <wait>32</wait>
      <actionRef label="spore-fan">
        <param>1</param>
        <param>17</param>
        <param>0</param>
        <param>1.3 + 0.9 * $rank</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1, starting $2 degrees off the aim, at speed $3. -->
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

  <!-- One bullet at $3 degrees off its parent's course and $1 to each side, $2 degrees apart, at speed $4.
       -->
  <action label="branch-fan">
    <fire>
      <direction type="relative">$3 - $2 * ($1 - $1 % 1)</direction>
      <speed>$4</speed>
      <bulletRef label="branch"/>
    </fire>
    <repeat>
      <times>2 * ($1 - $1 % 1)</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="branch"/></fire>
      </action>
    </repeat>
  </action>

  <!-- One bullet at $3 degrees off its parent's course and $1 to each side, $2 degrees apart, at speed $4.
       -->
  <action label="twig-fan">
    <fire>
      <direction type="relative">$3 - $2 * ($1 - $1 % 1)</direction>
      <speed>$4</speed>
      <bulletRef label="twig"/>
    </fire>
    <repeat>
      <times>2 * ($1 - $1 % 1)</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="twig"/></fire>
      </action>
    </repeat>
  </action>

  <!-- One bullet at $3 degrees off its parent's course and $1 to each side, $2 degrees apart, at speed $4.
       -->
  <action label="spore-fan">
    <fire>
      <direction type="relative">$3 - $2 * ($1 - $1 % 1)</direction>
      <speed>$4</speed>
      <bulletRef label="spore"/>
    </fire>
    <repeat>
      <times>2 * ($1 - $1 % 1)</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>$4</speed><bulletRef label="spore"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="spore"/>
</bulletml>
