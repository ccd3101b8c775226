<?xml version="1.0"?>
<!-- The feathers that a stooping skua loses. The wind carries them down. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">150 + 60 * $rand</direction><speed>0.6</speed><bulletRef label="feather"/></fire>
    <wait>24 - 13 * $rank</wait>
  </action>

  <bullet label="feather">
    <action>
      <changeSpeed><speed>2 + 0.8 * $rank</speed><term>90</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
