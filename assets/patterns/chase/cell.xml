<?xml version="1.0"?>
<!-- What a storm cell spills as it dies. Break it from close by, or in overdrive, and it spills nothing. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="spark-ring"><param>10 + 12 * $rank</param><param>360 * $rand</param></actionRef>
  </action>

  <!-- A ring of $1, the first at $2 degrees. -->
  <action label="spark-ring">
    <fire><direction type="absolute">$2</direction><speed>1.4 + 0.6 * $rank</speed><bulletRef label="spark"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>1.4 + 0.6 * $rank</speed>
          <bulletRef label="spark"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spark"/>
</bulletml>
