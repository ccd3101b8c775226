<?xml version="1.0"?>
<!-- High Noon: the whole sun ticks. On each beat every ray jumps outwards and swings to the other side. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-rays">
    <repeat>
      <times>4</times>
      <action>
        <actionRef label="rays"><param>1</param></actionRef>
      </action>
    </repeat>
    <repeat>
      <times>4</times>
      <action>
        <actionRef label="rays"><param>-1</param></actionRef>
      </action>
    </repeat>
  </action>

  <action label="top-spots">
    <repeat>
      <times>8</times>
      <action>
        <actionRef label="spot-ring">
          <param>10 + 64 * $rank * $rank</param>
          <param>360 * $rand</param>
          <param>1.6 - 0.3 * $rank</param>
        </actionRef>
        <wait>40</wait>
      </action>
    </repeat>
  </action>

  <!-- One beat's rays, each a short dash. $1 is the way that the sun turns. -->
  <action label="rays">
    <actionRef label="ray-ring">
      <param>10 + 46 * $rank * $rank</param>
      <param>$1 * 4</param>
      <param>2</param>
    </actionRef>
    <repeat>
      <times>3 + $rank</times>
      <action>
        <wait>5</wait>
        <actionRef label="ray-ring"><param>10 + 46 * $rank * $rank</param><param>0</param><param>2</param></actionRef>
      </action>
    </repeat>
    <wait>25 - 5 * ($rank - $rank % 1)</wait>
  </action>

  <bullet label="ray">
    <action>
      <changeDirection><direction type="relative">16</direction><term>1</term></changeDirection>
      <repeat>
        <times>7</times>
        <action>
          <actionRef label="jump"><param>-32</param></actionRef>
          <actionRef label="jump"><param>32</param></actionRef>
        </action>
      </repeat>
    </action>
  </bullet>

  <!-- One beat, ending in a swing of $1 degrees. -->
  <action label="jump">
    <changeSpeed><speed>0.5</speed><term>36</term></changeSpeed>
    <wait>38</wait>
    <changeDirection><direction type="relative">$1</direction><term>1</term></changeDirection>
    <changeSpeed><speed>3 - 0.8 * $rank</speed><term>1</term></changeSpeed>
    <wait>2</wait>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="spot-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="spot"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="spot"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees on from the last, with speed $3. -->
  <action label="ray-ring">
    <fire>
      <direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction>
      <speed>$3</speed>
      <bulletRef label="ray"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="ray"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spot"/>
</bulletml>
