<?xml version="1.0"?>
<!-- The bow gun's heavy aimed shell, which keeps the ships from settling. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>60</wait>
    <fire><direction type="aim">0</direction><speed>1.8 + 1.4 * $rank</speed><bulletRef label="shell"/></fire>
    <wait>110 - 80 * $rank</wait>
  </action>

  <bullet label="shell"/>
</bulletml>
