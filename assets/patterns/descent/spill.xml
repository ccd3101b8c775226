<?xml version="1.0"?>
<!-- What a ladle held, when it breaks. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="aimed-drop-ring">
      <param>14 + 16 * $rank</param>
      <param>0</param>
      <param>1.4</param>
    </actionRef>
  </action>

  <!-- A ring of $1 with speed $3, the first $2 degrees off the aim. -->
  <action label="aimed-drop-ring">
    <fire><direction type="aim">$2</direction><speed>$3</speed><bulletRef label="drop"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="drop"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="drop"/>
</bulletml>
