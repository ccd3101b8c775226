<?xml version="1.0"?>
<!-- The Night Garden: each core opens a rose of five petals in one ship's colour, which hangs for a moment.
     Its sepals and heart wither, and its petals come on. A muzzle or post takes one long step, fires there and
     is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-bloom">
    <actionRef label="bloom"><param>0</param></actionRef>
  </action>

  <!-- $1 is where its first petal starts. -->
  <action label="bloom">
    <actionRef label="petals"><param>$1</param><param>4</param></actionRef>
    <actionRef label="sepals"><param>$1 + 36</param><param>3</param></actionRef>
    <actionRef label="sepals"><param>$1</param><param>1.9</param></actionRef>
    <actionRef label="heart-ring"><param>16</param><param>$1</param><param>0.8</param></actionRef>
    <wait>140 - 110 * $rank</wait>
    <actionRef label="bloom"><param>$1 + 41</param></actionRef>
  </action>

  <!-- Their tips have speed $2. -->
  <action label="petals">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>10</speed>
      <bulletRef label="muzzle"><param>$2 * 0.55</param></bulletRef>
    </fire>
    <repeat>
      <times>5</times>
      <action>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.658</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.759</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.848</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.92</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.971</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.997</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.997</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.971</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.92</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.848</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.759</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.658</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.538</direction>
          <speed>10</speed>
          <bulletRef label="muzzle"><param>$2 * 0.55</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="sepals">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>10</speed>
      <bulletRef label="sepal-muzzle"><param>$2 * 0.55</param></bulletRef>
    </fire>
    <repeat>
      <times>5</times>
      <action>
        <fire>
          <direction type="sequence">6</direction>
          <speed>10</speed>
          <bulletRef label="sepal-muzzle"><param>$2 * 0.666</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>10</speed>
          <bulletRef label="sepal-muzzle"><param>$2 * 0.775</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>10</speed>
          <bulletRef label="sepal-muzzle"><param>$2 * 0.868</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>10</speed>
          <bulletRef label="sepal-muzzle"><param>$2 * 0.94</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>10</speed>
          <bulletRef label="sepal-muzzle"><param>$2 * 0.985</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>10</speed>
          <bulletRef label="sepal-muzzle"><param>$2 * 1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>10</speed>
          <bulletRef label="sepal-muzzle"><param>$2 * 0.985</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>10</speed>
          <bulletRef label="sepal-muzzle"><param>$2 * 0.94</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>10</speed>
          <bulletRef label="sepal-muzzle"><param>$2 * 0.868</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>10</speed>
          <bulletRef label="sepal-muzzle"><param>$2 * 0.775</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>10</speed>
          <bulletRef label="sepal-muzzle"><param>$2 * 0.666</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>10</speed>
          <bulletRef label="sepal-muzzle"><param>$2 * 0.55</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>$1</speed>
        <bulletRef label="petal"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="sepal-muzzle">
    <action>
      <fire><direction type="relative">0</direction><speed>$1</speed><bulletRef label="sepal"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="petal">
    <action>
      <changeSpeed><speed>0</speed><term>56</term></changeSpeed>
      <wait>110 - 46 * $rank</wait>
      <changeSpeed><speed>$1 * (0.36 + 0.44 * $rank)</speed><term>60</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="sepal">
    <action>
      <changeSpeed><speed>0</speed><term>56</term></changeSpeed>
      <wait>150 - 90 * $rank</wait>
      <vanish/>
    </action>
  </bullet>

  <bullet label="heart">
    <action>
      <changeSpeed><speed>0</speed><term>56</term></changeSpeed>
      <wait>150 - 90 * $rank</wait>
      <vanish/>
    </action>
  </bullet>

  <!-- A ring of $1 with speed $3, the first at $2 degrees. -->
  <action label="heart-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="heart"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="heart"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
