<?xml version="1.0"?>
<!-- The slow combs that fill the field during Harpoon Line. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="comb-ring">
      <param>12 + 32 * $rank</param>
      <param>360 * $rand</param>
      <param>1.1 + 0.7 * $rank</param>
    </actionRef>
    <repeat>
      <times>2 + 3.4 * $rank</times>
      <action>
        <wait>7</wait>
        <actionRef label="sequence-comb-ring">
          <param>12 + 32 * $rank</param>
          <param>0</param>
          <param>1.1 + 0.7 * $rank</param>
        </actionRef>
      </action>
    </repeat>
    <wait>80 - 45 * $rank</wait>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="comb-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="comb"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="comb"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="sequence-comb-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="comb"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="comb"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="comb"/>
</bulletml>
