<?xml version="1.0"?>
<!-- A Thousand Petals: each petal leaves a golden angle after the last, as a sunflower sets its seeds.
     Spiral lanes appear by themselves. Pick one and ride it outwards. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <repeat>
          <times>1 + 5.4 * $rank</times>
          <action>
            <fire><direction type="sequence">137.508</direction><speed>2.6</speed><bulletRef label="petal"/></fire>
            <fire><direction type="sequence">137.508</direction><speed>2.6</speed><bulletRef label="sepal"/></fire>
            <fire><direction type="sequence">137.508</direction><speed>2.6</speed><bulletRef label="pollen"/></fire>
          </action>
        </repeat>
        <wait>5 - 3 * $rank</wait>
      </action>
    </repeat>
  </action>

  <bullet label="petal">
    <action>
      <actionRef label="open"/>
    </action>
  </bullet>

  <bullet label="sepal">
    <action>
      <actionRef label="open"/>
    </action>
  </bullet>

  <bullet label="pollen">
    <action>
      <actionRef label="open"/>
    </action>
  </bullet>

  <action label="open">
    <changeSpeed><speed>1.25</speed><term>50</term></changeSpeed>
    <changeDirection><direction type="sequence">0.6</direction><term>50</term></changeDirection>
  </action>
</bulletml>
