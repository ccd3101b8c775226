<?xml version="1.0"?>
<!-- A puffball scatters its seed as it dies, unless a ship is near enough to smother it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="seed-ring"><param>5 + 5.4 * $rank</param><param>0</param><param>2.6</param></actionRef>
  </action>

  <bullet label="seed">
    <action>
      <changeSpeed><speed>0.3</speed><term>24</term></changeSpeed>
      <wait>36</wait>
      <changeSpeed><speed>1.1 + 0.5 * $rank</speed><term>50</term></changeSpeed>
    </action>
  </bullet>

  <!-- A ring of $1 at speed $3, the first $2 degrees off the aim. -->
  <action label="seed-ring">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="seed"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="seed"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
