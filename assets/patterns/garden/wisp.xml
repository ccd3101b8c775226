<?xml version="1.0"?>
<!-- A wisp's trail of embers, which linger where it passed and then sink. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">160 + 40 * $rand</direction><speed>0.1</speed><bulletRef label="ember"/></fire>
    <wait>30 - 22 * $rank</wait>
  </action>

  <bullet label="ember">
    <action>
      <wait>45</wait>
      <changeSpeed><speed>1.4 + 1.2 * $rank</speed><term>80</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
