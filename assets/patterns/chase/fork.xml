<?xml version="1.0"?>
<!-- Forked Lightning: a leader draws a bolt in sparks, in the upper half. The bolt hangs and fades, and an ember
     falls from each of its tips. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">190 + 14 * $rand</direction>
      <speed>11</speed>
      <bulletRef label="trunk"><param>30 + 12 * $rand</param></bulletRef>
    </fire>
    <wait>84 - 52 * $rank</wait>
    <fire>
      <direction type="absolute">160 + 14 * $rand</direction>
      <speed>11</speed>
      <bulletRef label="trunk"><param>-30 - 12 * $rand</param></bulletRef>
    </fire>
    <wait>84 - 52 * $rank</wait>
    <fire>
      <direction type="absolute">215 + 14 * $rand</direction>
      <speed>11</speed>
      <bulletRef label="trunk"><param>30 + 12 * $rand</param></bulletRef>
    </fire>
    <wait>84 - 52 * $rank</wait>
  </action>

  <!-- It zigzags by $1 degrees. -->
  <bullet label="trunk">
    <action>
      <actionRef label="stroke"><param>4</param></actionRef>
      <changeDirection><direction type="relative">$1</direction><term>1</term></changeDirection>
      <fire>
        <direction type="relative">-$1</direction>
        <speed>11</speed>
        <bulletRef label="branch"><param>-$1</param></bulletRef>
      </fire>
      <actionRef label="stroke"><param>4</param></actionRef>
      <changeDirection><direction type="relative">-$1 * 1.8</direction><term>1</term></changeDirection>
      <actionRef label="stroke"><param>4</param></actionRef>
      <fire>
        <direction type="relative">$1 * 1.9</direction>
        <speed>11</speed>
        <bulletRef label="branch"><param>$1</param></bulletRef>
      </fire>
      <changeDirection><direction type="relative">$1 * 1.2</direction><term>1</term></changeDirection>
      <actionRef label="stroke"><param>4</param></actionRef>
      <changeDirection><direction type="relative">-$1 * 1.2</direction><term>1</term></changeDirection>
      <actionRef label="stroke"><param>3</param></actionRef>
      <actionRef label="tip"/>
    </action>
  </bullet>

  <bullet label="branch">
    <action>
      <actionRef label="stroke"><param>3</param></actionRef>
      <changeDirection><direction type="relative">-$1</direction><term>1</term></changeDirection>
      <actionRef label="stroke"><param>3</param></actionRef>
      <fire>
        <direction type="relative">$1 * 1.6</direction>
        <speed>11</speed>
        <bulletRef label="twig"><param>$1</param></bulletRef>
      </fire>
      <changeDirection><direction type="relative">-$1 * 0.4</direction><term>1</term></changeDirection>
      <actionRef label="stroke"><param>2 + 3 * $rank</param></actionRef>
      <actionRef label="tip"/>
    </action>
  </bullet>

  <bullet label="twig">
    <action>
      <actionRef label="stroke"><param>2</param></actionRef>
      <changeDirection><direction type="relative">-$1</direction><term>1</term></changeDirection>
      <actionRef label="stroke"><param>1 + 4 * $rank</param></actionRef>
      <actionRef label="tip"/>
    </action>
  </bullet>

  <!-- A line of $1 sparks. -->
  <action label="stroke">
    <repeat>
      <times>$1</times>
      <action>
        <fire><direction type="absolute">180</direction><speed>0.02</speed><bulletRef label="spark"/></fire>
        <wait>1</wait>
      </action>
    </repeat>
  </action>

  <action label="tip">
    <fire>
      <direction type="absolute">170 + 20 * $rand</direction>
      <speed>0.02</speed>
      <bulletRef label="ember"/>
    </fire>
    <vanish/>
  </action>

  <bullet label="spark">
    <action>
      <wait>96</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="ember">
    <action>
      <wait>50</wait>
      <changeSpeed><speed>1.2 + 0.7 * $rank + 0.4 * $rand</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
