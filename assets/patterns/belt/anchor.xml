<?xml version="1.0"?>
<!-- An anchor sheds rust straight down, so that the place to be is beside it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">180</direction><speed>1.1 + 0.6 * $rank</speed><bulletRef label="rust"/></fire>
    <wait>40 - 24 * $rank</wait>
  </action>

  <bullet label="rust"/>
</bulletml>
