<?xml version="1.0"?>
<!-- A Thousand Petals: seeds are set at the golden angle, as in a sunflower, and creep outwards in a dense head.
     The florets wither at its rim. The petals, most in the ships' colours, speed away. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">137.508</direction><speed>84</speed><bulletRef label="sepal-bud"/></fire>
            <fire><direction type="sequence">137.508</direction><speed>84</speed><bulletRef label="floret-bud"/></fire>
            <fire><direction type="sequence">137.508</direction><speed>84</speed><bulletRef label="husk-bud"/></fire>
            <fire><direction type="sequence">137.508</direction><speed>84</speed><bulletRef label="floret-bud"/></fire>
            <fire><direction type="sequence">137.508</direction><speed>84</speed><bulletRef label="stamen-bud"/></fire>
            <fire><direction type="sequence">137.508</direction><speed>84</speed><bulletRef label="husk-bud"/></fire>
            <fire><direction type="sequence">137.508</direction><speed>84</speed><bulletRef label="petal-bud"/></fire>
            <fire><direction type="sequence">137.508</direction><speed>84</speed><bulletRef label="husk-bud"/></fire>
          </action>
        </repeat>
        <wait>5.3 - 3.2 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it clear of the body. -->
  <bullet label="sepal-bud">
    <action>
      <fire><direction type="relative">0</direction><speed>0.5</speed><bulletRef label="sepal"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="floret-bud">
    <action>
      <fire><direction type="relative">0</direction><speed>0.5</speed><bulletRef label="floret"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="husk-bud">
    <action>
      <fire><direction type="relative">0</direction><speed>0.5</speed><bulletRef label="husk"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="stamen-bud">
    <action>
      <fire><direction type="relative">0</direction><speed>0.5</speed><bulletRef label="stamen"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="petal-bud">
    <action>
      <fire><direction type="relative">0</direction><speed>0.5</speed><bulletRef label="petal"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="sepal">
    <action>
      <actionRef label="ripen"/>
    </action>
  </bullet>
  <bullet label="floret">
    <action>
      <actionRef label="wither"/>
    </action>
  </bullet>
  <bullet label="husk">
    <action>
      <actionRef label="wither"/>
    </action>
  </bullet>
  <bullet label="stamen">
    <action>
      <actionRef label="ripen"/>
    </action>
  </bullet>
  <bullet label="petal">
    <action>
      <actionRef label="ripen"/>
    </action>
  </bullet>

  <action label="ripen">
    <wait>190 + 80 * $rank</wait>
    <changeSpeed><speed>1.5 + 0.5 * $rank</speed><term>50</term></changeSpeed>
  </action>

  <action label="wither">
    <wait>210 + 90 * $rank</wait>
    <vanish/>
  </action>
</bulletml>
