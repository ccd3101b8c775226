<?xml version="1.0"?>
<!-- Epicycles: planets circle the boss and shed moons, which leave in long curved ranks. Follow a rank's
     end. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="planet-ring">
      <param>3 + 3.4 * $rank</param>
      <param>360 * $rand</param>
      <param>6</param>
      <param>1</param>
    </actionRef>
    <wait>230 - 50 * $rank</wait>
    <actionRef label="planet-ring">
      <param>3 + 3.4 * $rank</param>
      <param>360 * $rand</param>
      <param>6</param>
      <param>-1</param>
    </actionRef>
    <wait>230 - 50 * $rank</wait>
  </action>

  <!-- $1 is the way that it circles. -->
  <bullet label="planet">
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>41</wait>
      <changeDirection><direction type="relative">$1 * 90</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeSpeed><speed>3.1</speed><term>1</term></changeSpeed>
      <changeDirection><direction type="sequence">$1 * 1.5</direction><term>200</term></changeDirection>
      <repeat>
        <times>4 + 2 * $rank</times>
        <action>
          <repeat>
            <times>5 + 5 * $rank</times>
            <action>
              <fire><direction type="relative">-$1 * 110</direction><speed>0.1</speed><bulletRef label="moon"/></fire>
              <fire><direction type="relative">$1 * 60</direction><speed>0.1</speed><bulletRef label="comet"/></fire>
              <wait>5 - 3 * $rank</wait>
            </action>
          </repeat>
          <wait>16 - 6 * $rank</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="moon">
    <action>
      <wait>30</wait>
      <changeSpeed><speed>1.5 + 0.9 * $rank</speed><term>40</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="comet">
    <action>
      <wait>30</wait>
      <changeSpeed><speed>1.7 + 0.9 * $rank</speed><term>40</term></changeSpeed>
    </action>
  </bullet>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. $4 goes to each bullet. -->
  <action label="planet-ring">
    <fire>
      <direction type="absolute">$2</direction>
      <speed>$3</speed>
      <bulletRef label="planet"><param>$4</param></bulletRef>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="planet"><param>$4</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
