<?xml version="1.0"?>
<!-- One aimed shot, for the members of a swarm. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.7 + 0.8 * $rank</speed><bulletRef label="nip"/></fire>
  </action>

  <bullet label="nip"/>
</bulletml>
