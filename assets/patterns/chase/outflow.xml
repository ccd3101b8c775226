<?xml version="1.0"?>
<!-- The wind of Downburst: it plunges from the bird, spreads above the ships, and rolls up into a horn on each
     side. Hail drops out of it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="sheet"><param>1</param></actionRef>
    <actionRef label="sheet"><param>-1</param></actionRef>
    <wait>4</wait>
  </action>

  <action label="top-hail">
    <wait>15 - 11 * $rank</wait>
    <fire>
      <direction type="absolute">90</direction>
      <speed>460 * $rand - 230</speed>
      <bulletRef label="muzzle"/>
    </fire>
  </action>

  <!-- Seven strands, on the side of $1. -->
  <action label="sheet">
    <fire>
      <direction type="absolute">180 - $1 * 6</direction>
      <speed>2.6</speed>
      <bulletRef label="wind"><param>$1 * 1.15</param><param>22</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180 - $1 * 13</direction>
      <speed>2.6</speed>
      <bulletRef label="chill"><param>$1 * 1.3</param><param>21</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180 - $1 * 20</direction>
      <speed>2.6</speed>
      <bulletRef label="wind"><param>$1 * 1.5</param><param>20</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180 - $1 * 27</direction>
      <speed>2.6</speed>
      <bulletRef label="chill"><param>$1 * 1.75</param><param>20</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180 - $1 * 34</direction>
      <speed>2.6</speed>
      <bulletRef label="wind"><param>$1 * 2.05</param><param>20</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180 - $1 * 41</direction>
      <speed>2.6</speed>
      <bulletRef label="chill"><param>$1 * 2.5</param><param>21</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180 - $1 * 48</direction>
      <speed>2.6</speed>
      <bulletRef label="wind"><param>$1 * 3.2</param><param>23</param></bulletRef>
    </fire>
  </action>

  <bullet label="wind">
    <action>
      <actionRef label="roll"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bullet>

  <bullet label="chill">
    <action>
      <actionRef label="roll"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bullet>

  <!-- After $2 ticks it turns by $1 degrees a tick, and then more tightly. -->
  <action label="roll">
    <wait>$2</wait>
    <changeDirection><direction type="sequence">-$1</direction><term>300</term></changeDirection>
    <wait>200 / ($1 * $1) + 50</wait>
    <changeSpeed><speed>1.2</speed><term>60</term></changeSpeed>
    <wait>70</wait>
    <vanish/>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.4 + 0.7 * $rank</speed>
        <bulletRef label="stone"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="stone"/>
</bulletml>
