<?xml version="1.0"?>
<!-- Prayer: two arms close round the ship that the shield faces, which must stay between them while its partner
     takes the flank. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">62</direction>
      <speed>2.6</speed>
      <bulletRef label="arm"><param>-1</param></bulletRef>
    </fire>
    <repeat>
      <times>14 + 14 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">-124</direction>
          <speed>2.6</speed>
          <bulletRef label="arm"><param>1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">150</direction>
          <speed>2.6</speed>
          <bulletRef label="outer-arm"><param>-1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-176</direction>
          <speed>2.6</speed>
          <bulletRef label="outer-arm"><param>1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">206</direction>
          <speed>2.6</speed>
          <bulletRef label="wing"><param>-1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-236</direction>
          <speed>2.6</speed>
          <bulletRef label="wing"><param>1</param></bulletRef>
        </fire>
        <wait>5 - 1 * $rank</wait>
        <fire>
          <direction type="sequence">180</direction>
          <speed>2.6</speed>
          <bulletRef label="arm"><param>-1</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>80 - 35 * $rank</wait>
  </action>

  <bullet label="arm">
    <action>
      <changeDirection>
        <direction type="sequence">$1 * (1.2 + 0.06 * $rank)</direction>
        <term>48</term>
      </changeDirection>
    </action>
  </bullet>

  <bullet label="outer-arm">
    <action>
      <changeDirection><direction type="sequence">$1 * 1.2</direction><term>66</term></changeDirection>
    </action>
  </bullet>

  <bullet label="wing">
    <action>
      <changeDirection><direction type="sequence">$1 * 1.2</direction><term>82</term></changeDirection>
    </action>
  </bullet>
</bulletml>
