<?xml version="1.0"?>
<!-- A Thousand Petals: each petal leaves a golden angle after the last, as a sunflower sets its seeds, and
     draws a tail. Spiral lanes appear by themselves, and each ship may also ride the spirals of its own
     colour. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="sequence">137.508</direction><speed>7</speed><bulletRef label="petal"/></fire>
        <repeat>
          <times>4.4 + 9 * $rank</times>
          <action>
            <fire>
              <direction type="sequence">0</direction>
              <speed type="sequence">-(0.28 - 0.12 * $rank)</speed>
              <bulletRef label="petal-tail"/>
            </fire>
          </action>
        </repeat>
        <fire><direction type="sequence">137.508</direction><speed>7</speed><bulletRef label="sepal"/></fire>
        <repeat>
          <times>4.4 + 9 * $rank</times>
          <action>
            <fire>
              <direction type="sequence">0</direction>
              <speed type="sequence">-(0.28 - 0.12 * $rank)</speed>
              <bulletRef label="sepal-tail"/>
            </fire>
          </action>
        </repeat>
        <fire><direction type="sequence">137.508</direction><speed>7</speed><bulletRef label="stamen"/></fire>
        <repeat>
          <times>4.4 + 9 * $rank</times>
          <action>
            <fire>
              <direction type="sequence">0</direction>
              <speed type="sequence">-(0.28 - 0.12 * $rank)</speed>
              <bulletRef label="stamen-tail"/>
            </fire>
          </action>
        </repeat>
        <wait>6.2 - 1.6 * $rank</wait>
      </action>
    </repeat>
  </action>

  <bullet label="petal">
    <action>
      <actionRef label="open"/>
    </action>
  </bullet>

  <bullet label="petal-tail">
    <action>
      <actionRef label="open"/>
    </action>
  </bullet>

  <bullet label="sepal">
    <action>
      <actionRef label="open"/>
    </action>
  </bullet>

  <bullet label="sepal-tail">
    <action>
      <actionRef label="open"/>
    </action>
  </bullet>

  <bullet label="stamen">
    <action>
      <actionRef label="open"/>
    </action>
  </bullet>

  <bullet label="stamen-tail">
    <action>
      <actionRef label="open"/>
    </action>
  </bullet>

  <!-- It hurries clear of the queen, and then drifts. -->
  <action label="open">
    <changeSpeed><speed>1</speed><term>30</term></changeSpeed>
  </action>
</bulletml>
