<?xml version="1.0"?>
<!-- Undertow: rings roll out and hang. Then they are dragged back across the jaws, and out of the far side. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3 + 4 * $rank</times>
      <action>
        <actionRef label="swell-ring"><param>12 + 10 * $rank</param><param>1.3</param></actionRef>
        <wait>5</wait>
      </action>
    </repeat>
    <wait>90 - 35 * $rank</wait>
  </action>

  <!-- A ring of $1, turned $2 degrees from the last. -->
  <action label="swell-ring">
    <fire><direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction><bulletRef label="swell"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><bulletRef label="swell"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="swell">
    <speed>24</speed>
    <action>
      <changeSpeed><speed>4</speed><term>4</term></changeSpeed>
      <wait>4</wait>
      <changeSpeed><speed>0.02</speed><term>90</term></changeSpeed>
      <wait>100</wait>
      <changeDirection><direction type="relative">140</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.2 + 0.5 * $rank</speed><term>60</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
