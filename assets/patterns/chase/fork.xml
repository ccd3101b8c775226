<?xml version="1.0"?>
<!-- Forked Lightning: a bolt splits again and again as it leaves the wing, and then runs straight. Every bullet of
     it takes the same crooked path, so stand between two of its branches. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="bolt"><param>186 + 16 * $rand</param><param>26 + 8 * $rand</param></actionRef>
    <wait>100 - 60 * $rank</wait>
  </action>

  <!-- It starts at $1 degrees, and forks by $2. -->
  <action label="bolt">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>1.7 + 1.1 * $rank</speed>
      <bulletRef label="trunk"><param>$2</param></bulletRef>
    </fire>
    <repeat>
      <times>12 + 14 * $rank</times>
      <action>
        <wait>3</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed>1.7 + 1.1 * $rank</speed>
          <bulletRef label="trunk"><param>$2</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="trunk">
    <action>
      <wait>10</wait>
      <changeDirection><direction type="relative">$1</direction><term>1</term></changeDirection>
      <wait>10</wait>
      <fire>
        <direction type="relative">$1 * 0.5</direction>
        <speed>1.7 + 1.1 * $rank</speed>
        <bulletRef label="branch"><param>-$1</param></bulletRef>
      </fire>
      <changeDirection><direction type="relative">-$1 * 1.9</direction><term>1</term></changeDirection>
      <wait>16</wait>
      <fire>
        <direction type="relative">-$1 * 0.6</direction>
        <speed>1.7 + 1.1 * $rank</speed>
        <bulletRef label="twig"><param>$1</param></bulletRef>
      </fire>
      <changeDirection><direction type="relative">$1 * 1.4</direction><term>1</term></changeDirection>
      <wait>18</wait>
      <changeDirection><direction type="relative">-$1 * 0.7</direction><term>1</term></changeDirection>
    </action>
  </bullet>

  <bullet label="branch">
    <action>
      <wait>14</wait>
      <changeDirection><direction type="relative">$1 * 1.6</direction><term>1</term></changeDirection>
      <wait>14</wait>
      <fire>
        <direction type="relative">-$1 * 1.5</direction>
        <speed>1.7 + 1.1 * $rank</speed>
        <bulletRef label="twig"><param>$1</param></bulletRef>
      </fire>
      <changeDirection><direction type="relative">-$1 * 0.3</direction><term>1</term></changeDirection>
    </action>
  </bullet>

  <bullet label="twig">
    <action>
      <wait>16</wait>
      <changeDirection><direction type="relative">$1 * 0.7</direction><term>1</term></changeDirection>
    </action>
  </bullet>
</bulletml>
