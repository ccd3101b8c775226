<?xml version="1.0"?>
<!-- Each joint sheds scales, so that the body leaves its shape behind to fall. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <wait>150 * $rand</wait>
    <actionRef label="scale-fan">
      <param>2 + 2 * $rank</param>
      <param>180</param>
      <param>0.7</param>
      <param>160</param>
    </actionRef>
    <wait>130 - 70 * $rank</wait>
  </action>

  <bullet label="scale">
    <action>
      <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
      <accel><horizontal>0</horizontal><vertical>1.4 + 0.9 * $rank</vertical><term>30</term></accel>
    </action>
  </bullet>

  <!-- A fan of $1 with speed $3, $4 degrees wide, its middle at $2 degrees. -->
  <action label="scale-fan">
    <fire><direction type="absolute">$2 - $4 / 2</direction><speed>$3</speed><bulletRef label="scale"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">$4 / ($1 - $1 % 1 - 1)</direction>
          <speed>$3</speed>
          <bulletRef label="scale"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
