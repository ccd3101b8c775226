<?xml version="1.0"?>
<!-- Eye of the Storm: bands of cloud wheel round a clear eye. Their white inner strands blow out, and the outer
     ones open into a spiral that a ship can cross. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="bands"/>
        <wait>5.4 - 1.2 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="top-rim">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="rims"><param>4 + 6.4 * $rank</param></actionRef>
        <wait>13 - 6 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- Four bands, of five strands each. -->
  <action label="bands">
    <fire>
      <direction type="sequence">4.5</direction>
      <speed>105</speed>
      <bulletRef label="wall"><param>-74</param><param>150</param></bulletRef>
    </fire>
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction type="sequence">6</direction>
          <speed>114</speed>
          <bulletRef label="wall"><param>-72</param><param>135</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>123</speed>
          <bulletRef label="wall"><param>-70</param><param>120</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>132</speed>
          <bulletRef label="wall"><param>-68</param><param>105</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>141</speed>
          <bulletRef label="wall"><param>-66</param><param>90</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">66</direction>
          <speed>105</speed>
          <bulletRef label="wall"><param>-74</param><param>150</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1. -->
  <action label="rims">
    <fire>
      <direction type="sequence">6.5 + 360 / ($1 - $1 % 1)</direction>
      <speed>105</speed>
      <bulletRef label="muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>105</speed>
          <bulletRef label="muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- It leaves the eye at $1 degrees to the radius, and lasts $2 ticks. -->
  <bullet label="wall">
    <action>
      <fire>
        <direction type="relative">$1</direction>
        <speed>1.6</speed>
        <bulletRef label="rim"><param>$2</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="rim">
    <action>
      <changeDirection><direction type="sequence">-0.3</direction><term>$1</term></changeDirection>
      <wait>$1</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">-55</direction>
        <speed>1.3 + 0.6 * $rank</speed>
        <bulletRef label="cloud"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="cloud"/>
</bulletml>
