<?xml version="1.0"?>
<!-- Dandelion Clock: a seed head swells and hangs, and gusts carry off its rings one by one. Go round a
     ring, or let it pass over and ride inside. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="head"><param>1</param></actionRef>
    <actionRef label="head"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that the first gust blows. -->
  <action label="head">
    <actionRef label="down-ring">
      <param>24 + 16 * $rank</param>
      <param>360 * $rand</param>
      <param>3</param>
      <param>$1 * (0.6 + 0.3 * $rand)</param>
      <param>65</param>
    </actionRef>
    <actionRef label="fluff-ring">
      <param>19 + 13 * $rank</param>
      <param>5</param>
      <param>2.1</param>
      <param>-$1 * (0.5 + 0.4 * $rand)</param>
      <param>115</param>
    </actionRef>
    <actionRef label="pip-ring">
      <param>13 + 7 * $rank</param>
      <param>5</param>
      <param>1.2</param>
      <param>$1 * (0.4 * $rand - 0.1)</param>
      <param>165</param>
    </actionRef>
    <wait>210 - 125 * $rank</wait>
  </action>

  <bullet label="down">
    <action>
      <actionRef label="blow"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bullet>

  <bullet label="pip">
    <action>
      <actionRef label="blow"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bullet>

  <bullet label="fluff">
    <action>
      <actionRef label="blow"><param>$1</param><param>$2</param></actionRef>
    </action>
  </bullet>

  <!-- A gust with the sideways speed $1 comes after $2 ticks. -->
  <action label="blow">
    <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
    <wait>$2</wait>
    <changeSpeed><speed>0.2</speed><term>40</term></changeSpeed>
    <accel><horizontal>$1</horizontal><vertical>1.5 + 0.8 * $rank</vertical><term>70</term></accel>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. $4 and $5 go to each bullet. -->
  <action label="down-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="down"><param>$4</param><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="down"><param>$4</param><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. $4 and $5 go to each
       bullet. -->
  <action label="fluff-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="fluff"><param>$4</param><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="fluff"><param>$4</param><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. $4 and $5 go to each
       bullet. -->
  <action label="pip-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="pip"><param>$4</param><param>$5</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="pip"><param>$4</param><param>$5</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
