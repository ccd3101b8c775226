<?xml version="1.0"?>
<!-- A few mites of each swarm let fall a spark. The stage stops this gun before most have fired. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>$rand * (1900 - 1100 * $rank)</wait>
    <fire><direction type="absolute">180</direction><speed>1.2 + 0.6 * $rank</speed><bulletRef label="spark"/></fire>
    <wait>600</wait>
  </action>

  <bullet label="spark"/>
</bulletml>
