<?xml version="1.0"?>
<!-- Dandelion Clock: a seed head swells and hangs, and gusts carry off its rings one by one. Go round a ring,
     or slip between two of its seeds and ride inside. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="head"><param>1</param></actionRef>
    <actionRef label="head"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that the first gust blows. -->
  <action label="head">
    <actionRef label="down-ring">
      <param>5</param>
      <param>$1 * (0.5 + 0.3 * $rand)</param>
      <param>60</param>
    </actionRef>
    <actionRef label="fluff-ring">
      <param>4</param>
      <param>-$1 * (0.4 + 0.4 * $rand)</param>
      <param>125</param>
    </actionRef>
    <wait>195 - 40 * $rank</wait>
  </action>

  <!-- Nine seeds that swell at speed $1. A gust with the sideways speed $2 takes them after $3 ticks. -->
  <action label="down-ring">
    <fire>
      <direction type="absolute">40 * $rand</direction>
      <speed>$1</speed>
      <bulletRef label="down"><param>$2</param><param>$3</param></bulletRef>
    </fire>
    <repeat>
      <times>9</times>
      <action>
        <repeat>
          <times>4 + 4.4 * $rank</times>
          <action>
            <fire>
              <direction type="sequence">0</direction>
              <speed type="sequence">-(0.3 - 0.12 * $rank)</speed>
              <bulletRef label="stalk"><param>$2</param><param>$3</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">36</direction>
          <speed>$1 - 0.1</speed>
          <bulletRef label="down"><param>$2</param><param>$3</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">8</direction>
          <speed>$1 - 0.1</speed>
          <bulletRef label="down"><param>$2</param><param>$3</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-4</direction>
          <speed>$1</speed>
          <bulletRef label="down"><param>$2</param><param>$3</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- Nine seeds that swell at speed $1. A gust with the sideways speed $2 takes them after $3 ticks. -->
  <action label="fluff-ring">
    <fire>
      <direction type="absolute">40 * $rand</direction>
      <speed>$1</speed>
      <bulletRef label="fluff"><param>$2</param><param>$3</param></bulletRef>
    </fire>
    <repeat>
      <times>9</times>
      <action>
        <repeat>
          <times>4 + 4.4 * $rank</times>
          <action>
            <fire>
              <direction type="sequence">0</direction>
              <speed type="sequence">-(0.3 - 0.12 * $rank)</speed>
              <bulletRef label="stalk"><param>$2</param><param>$3</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">36</direction>
          <speed>$1 - 0.1</speed>
          <bulletRef label="fluff"><param>$2</param><param>$3</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">8</direction>
          <speed>$1 - 0.1</speed>
          <bulletRef label="fluff"><param>$2</param><param>$3</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-4</direction>
          <speed>$1</speed>
          <bulletRef label="fluff"><param>$2</param><param>$3</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="down">
    <action>
      <actionRef label="blow"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bullet>

  <bullet label="fluff">
    <action>
      <actionRef label="blow"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bullet>

  <bullet label="stalk">
    <action>
      <actionRef label="blow"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bullet>

  <action label="blow">
    <changeSpeed><speed>0</speed><term>55</term></changeSpeed>
    <wait>$2</wait>
    <accel><horizontal>$1</horizontal><vertical>1.4 + 0.5 * $rank</vertical><term>50</term></accel>
  </action>
</bulletml>
