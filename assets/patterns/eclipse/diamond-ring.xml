<?xml version="1.0"?>
<!-- Diamond Ring: the light breaks into a wheel of twelve coloured arms, which winds up and unwinds. It burns
     out short of the ships, and rings set with one diamond each drift out of it. A muzzle or post takes one
     long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-wheel">
    <fire><direction type="absolute">0</direction><speed>98</speed><bulletRef label="rose-muzzle"/></fire>
    <repeat>
      <times>99</times>
      <action>
        <repeat>
          <times>11</times>
          <action>
            <actionRef label="pair"><param>3.2</param></actionRef>
          </action>
        </repeat>
        <actionRef label="pair"><param>1.2</param></actionRef>
        <actionRef label="pair"><param>-1.2</param></actionRef>
        <repeat>
          <times>11</times>
          <action>
            <actionRef label="pair"><param>-3.2</param></actionRef>
          </action>
        </repeat>
        <actionRef label="pair"><param>-1.2</param></actionRef>
        <actionRef label="pair"><param>1.2</param></actionRef>
      </action>
    </repeat>
  </action>

  <!-- Two rings, and one of sparks, which carry the spiral on. -->
  <action label="pair">
    <actionRef label="wheel"><param>$1</param></actionRef>
    <actionRef label="wheel"><param>$1</param></actionRef>
    <fire><direction type="sequence">4</direction><speed>98</speed><bulletRef label="spark-muzzle"/></fire>
    <repeat>
      <times>9 + 36 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">360 / (10 + 36 * $rank - (10 + 36 * $rank) % 1)</direction>
          <speed>98</speed>
          <bulletRef label="spark-muzzle"/>
        </fire>
      </action>
    </repeat>
    <fire>
      <direction type="sequence">360 / (10 + 36 * $rank - (10 + 36 * $rank) % 1) - 4</direction>
      <speed>98</speed>
      <bulletRef label="rose-muzzle"/>
    </fire>
  </action>

  <!-- One ring of it, $1 degrees on from the last. -->
  <action label="wheel">
    <actionRef label="third"><param>$1</param></actionRef>
    <actionRef label="third"><param>0</param></actionRef>
    <actionRef label="third"><param>0</param></actionRef>
    <wait>13 - 4 * $rank</wait>
  </action>

  <action label="third">
    <actionRef label="rose-arm"><param>4 + 8 * $rank + 7 * $rank * $rank</param><param>$1</param></actionRef>
    <actionRef label="iris-arm"><param>4 + 8 * $rank + 7 * $rank * $rank</param><param>0</param></actionRef>
    <actionRef label="sky-arm"><param>4 + 8 * $rank + 7 * $rank * $rank</param><param>0</param></actionRef>
    <actionRef label="leaf-arm"><param>4 + 8 * $rank + 7 * $rank * $rank</param><param>0</param></actionRef>
  </action>

  <!-- An arm is $1 bullets wide, and starts $2 degrees late. -->
  <action label="rose-arm">
    <fire>
      <direction type="sequence">10 - 4 * $rank + $2</direction>
      <speed>98</speed>
      <bulletRef label="rose-muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">(20 + 4 * $rank) / ($1 - $1 % 1 - 1)</direction>
          <speed>98</speed>
          <bulletRef label="rose-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="iris-arm">
    <fire>
      <direction type="sequence">10 - 4 * $rank + $2</direction>
      <speed>98</speed>
      <bulletRef label="iris-muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">(20 + 4 * $rank) / ($1 - $1 % 1 - 1)</direction>
          <speed>98</speed>
          <bulletRef label="iris-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="sky-arm">
    <fire>
      <direction type="sequence">10 - 4 * $rank + $2</direction>
      <speed>98</speed>
      <bulletRef label="sky-muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">(20 + 4 * $rank) / ($1 - $1 % 1 - 1)</direction>
          <speed>98</speed>
          <bulletRef label="sky-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="leaf-arm">
    <fire>
      <direction type="sequence">10 - 4 * $rank + $2</direction>
      <speed>98</speed>
      <bulletRef label="leaf-muzzle"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">(20 + 4 * $rank) / ($1 - $1 % 1 - 1)</direction>
          <speed>98</speed>
          <bulletRef label="leaf-muzzle"/>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="top-rings">
    <actionRef label="rings"><param>0</param></actionRef>
  </action>

  <action label="rings">
    <wait>140 - 90 * $rank</wait>
    <actionRef label="setting-post-ring">
      <param>5 + 4 * $rank</param>
      <param>$1</param>
      <param>140</param>
    </actionRef>
    <actionRef label="rings"><param>$1 + 23</param></actionRef>
  </action>

  <bullet label="rose-muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1.1</speed><bulletRef label="rose"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="iris-muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1.1</speed><bulletRef label="iris"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="sky-muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1.1</speed><bulletRef label="sky"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="leaf-muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>1.1</speed><bulletRef label="leaf"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="rose">
    <action>
      <actionRef label="burn"/>
    </action>
  </bullet>

  <bullet label="iris">
    <action>
      <actionRef label="burn"/>
    </action>
  </bullet>

  <bullet label="sky">
    <action>
      <actionRef label="burn"/>
    </action>
  </bullet>

  <bullet label="leaf">
    <action>
      <actionRef label="burn"/>
    </action>
  </bullet>

  <action label="burn">
    <changeSpeed><speed>0.6</speed><term>217 - 60 / (1 + 20 * $rank)</term></changeSpeed>
    <wait>217 - 60 / (1 + 20 * $rank)</wait>
    <vanish/>
  </action>

  <bullet label="spark-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.3 + 1 * $rank</speed>
        <bulletRef label="spark"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It lays out a ring, with the diamond in front. -->
  <bullet label="setting-post">
    <action>
      <fire><direction type="relative">0</direction><speed>34</speed><bulletRef label="diamond-post"/></fire>
      <fire>
        <direction type="relative">30</direction>
        <speed>30</speed>
        <bulletRef label="band-post"><param>-30</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">60</direction>
        <speed>30</speed>
        <bulletRef label="band-post"><param>-60</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">90</direction>
        <speed>30</speed>
        <bulletRef label="band-post"><param>-90</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">120</direction>
        <speed>30</speed>
        <bulletRef label="band-post"><param>-120</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">150</direction>
        <speed>30</speed>
        <bulletRef label="band-post"><param>-150</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">180</direction>
        <speed>30</speed>
        <bulletRef label="band-post"><param>-180</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">210</direction>
        <speed>30</speed>
        <bulletRef label="band-post"><param>-210</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">240</direction>
        <speed>30</speed>
        <bulletRef label="band-post"><param>-240</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">270</direction>
        <speed>30</speed>
        <bulletRef label="band-post"><param>-270</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">300</direction>
        <speed>30</speed>
        <bulletRef label="band-post"><param>-300</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">330</direction>
        <speed>30</speed>
        <bulletRef label="band-post"><param>-330</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="diamond-post">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.2 + 0.7 * $rank</speed>
        <bulletRef label="diamond"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- $1 turns it back to the way that the ring goes. -->
  <bullet label="band-post">
    <action>
      <fire>
        <direction type="relative">$1</direction>
        <speed>1.2 + 0.7 * $rank</speed>
        <bulletRef label="band"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="setting-post-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="setting-post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="setting-post"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spark"/>
  <bullet label="diamond"/>
  <bullet label="band"/>
</bulletml>
