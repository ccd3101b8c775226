<?xml version="1.0"?>
<!-- A picket's one aimed shot. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.9 + 1 * $rank</speed><bulletRef label="shot"/></fire>
  </action>

  <bullet label="shot"/>
</bulletml>
