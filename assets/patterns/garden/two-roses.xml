<?xml version="1.0"?>
<!-- First Bloom: five-petalled flowers open in each ship's colour by turns. One ship basks while the other threads
     the petals. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3000</times>
      <action>
        <actionRef label="rose-outline"><param>100</param></actionRef>
        <repeat>
          <times>1.8 + 2.4 * $rank</times>
          <action>
            <wait>14 - 3 * $rank</wait>
            <actionRef label="rose-outline"><param>100</param></actionRef>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">36</direction>
          <speed>72</speed>
          <bulletRef label="rose-bud"><param>72</param></bulletRef>
        </fire>
        <wait>64 - 36 * $rank</wait>
        <actionRef label="lily-outline"><param>100</param></actionRef>
        <repeat>
          <times>1.8 + 2.4 * $rank</times>
          <action>
            <wait>14 - 3 * $rank</wait>
            <actionRef label="lily-outline"><param>100</param></actionRef>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">36</direction>
          <speed>72</speed>
          <bulletRef label="lily-bud"><param>72</param></bulletRef>
        </fire>
        <wait>64 - 36 * $rank</wait>
      </action>
    </repeat>
  </action>

  <!-- Five petals, at size $1. -->
  <action label="rose-outline">
    <repeat>
      <times>5</times>
      <action>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.76</speed>
          <bulletRef label="rose-bud"><param>$1 * 0.76</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.83</speed>
          <bulletRef label="rose-bud"><param>$1 * 0.83</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.89</speed>
          <bulletRef label="rose-bud"><param>$1 * 0.89</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.94</speed>
          <bulletRef label="rose-bud"><param>$1 * 0.94</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.98</speed>
          <bulletRef label="rose-bud"><param>$1 * 0.98</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 1</speed>
          <bulletRef label="rose-bud"><param>$1 * 1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 1</speed>
          <bulletRef label="rose-bud"><param>$1 * 1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.98</speed>
          <bulletRef label="rose-bud"><param>$1 * 0.98</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.94</speed>
          <bulletRef label="rose-bud"><param>$1 * 0.94</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.89</speed>
          <bulletRef label="rose-bud"><param>$1 * 0.89</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.83</speed>
          <bulletRef label="rose-bud"><param>$1 * 0.83</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.76</speed>
          <bulletRef label="rose-bud"><param>$1 * 0.76</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="lily-outline">
    <repeat>
      <times>5</times>
      <action>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.76</speed>
          <bulletRef label="lily-bud"><param>$1 * 0.76</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.83</speed>
          <bulletRef label="lily-bud"><param>$1 * 0.83</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.89</speed>
          <bulletRef label="lily-bud"><param>$1 * 0.89</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.94</speed>
          <bulletRef label="lily-bud"><param>$1 * 0.94</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.98</speed>
          <bulletRef label="lily-bud"><param>$1 * 0.98</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 1</speed>
          <bulletRef label="lily-bud"><param>$1 * 1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 1</speed>
          <bulletRef label="lily-bud"><param>$1 * 1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.98</speed>
          <bulletRef label="lily-bud"><param>$1 * 0.98</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.94</speed>
          <bulletRef label="lily-bud"><param>$1 * 0.94</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.89</speed>
          <bulletRef label="lily-bud"><param>$1 * 0.89</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.83</speed>
          <bulletRef label="lily-bud"><param>$1 * 0.83</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>$1 * 0.76</speed>
          <bulletRef label="lily-bud"><param>$1 * 0.76</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="rose-bud">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>$1 * (0.015 + 0.005 * $rank)</speed>
        <bulletRef label="rose"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="lily-bud">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>$1 * (0.015 + 0.005 * $rank)</speed>
        <bulletRef label="lily"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="rose"/>

  <bullet label="lily"/>
</bulletml>
