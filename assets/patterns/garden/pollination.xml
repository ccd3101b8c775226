<?xml version="1.0"?>
<!-- Cross-Pollination: a core's curling spray. The two cores mirror each other and weave a basket. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3 + 3.4 * $rank</times>
      <action>
        <actionRef label="grain-ring"><param>8 + 12 * $rank</param><param>1.6</param><param>2.8</param></actionRef>
        <wait>6 - 2 * $rank</wait>
      </action>
    </repeat>
    <actionRef label="grain-ring"><param>8 + 12 * $rank</param><param>1.6</param><param>2.8</param></actionRef>
    <wait>75 - 50 * $rank</wait>
  </action>

  <bullet label="grain">
    <action>
      <changeSpeed><speed>1.3 + 0.8 * $rank</speed><term>60</term></changeSpeed>
      <changeDirection><direction type="sequence">1.3</direction><term>70</term></changeDirection>
    </action>
  </bullet>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="grain-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="grain"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="grain"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
