<?xml version="1.0"?>
<!-- A harrier's wings fire to both sides of its laser, to catch a ship that runs too far. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2 + 3 * $rank</times>
      <action>
        <actionRef label="quill-fan"><param>2</param><param>44</param><param>180</param></actionRef>
        <actionRef label="quill-fan"><param>2</param><param>84</param><param>180</param></actionRef>
        <wait>10 - 3 * $rank</wait>
      </action>
    </repeat>
    <wait>85 - 35 * $rank</wait>
  </action>

  <!-- A fan of $1, $2 degrees apart, whose middle is at $3 degrees. -->
  <action label="quill-fan">
    <fire>
      <direction type="absolute">$3 - $2 * ($1 - $1 % 1 - 1) / 2</direction>
      <speed>1.7 + 1.1 * $rank</speed>
      <bulletRef label="quill"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">$2</direction><speed>1.7 + 1.1 * $rank</speed><bulletRef label="quill"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="quill"/>
</bulletml>
