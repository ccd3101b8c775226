<?xml version="1.0"?>
<!-- Portcullis: between its bars of light, rows of spikes come down, each row staggered from the last. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">-59.0</direction>
      <speed>279.9</speed>
      <bulletRef label="rail"><param>10 + 20 * $rand</param></bulletRef>
    </fire>
    <wait>70 - 20 * $rank</wait>
    <fire>
      <direction type="absolute">-59.0</direction>
      <speed>279.9</speed>
      <bulletRef label="rail"><param>50 + 20 * $rand</param></bulletRef>
    </fire>
    <wait>70 - 20 * $rank</wait>
  </action>

  <!-- Its one step takes it above the top left corner, out of sight. The first spike is at x = $1. -->
  <bullet label="rail">
    <action>
      <actionRef label="post-line">
        <param>6</param>
        <param>90</param>
        <param>$1</param>
        <param>80</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- It steps along the top edge, and lets a spike fall. -->
  <bullet label="post">
    <action>
      <actionRef label="spike-line">
        <param>3 + 4 * $rank</param>
        <param>180</param>
        <param>1.9</param>
        <param>0.035</param>
      </actionRef>
      <actionRef label="spike-line">
        <param>2 + 4 * $rank</param>
        <param>179</param>
        <param>1.85</param>
        <param>0.03</param>
      </actionRef>
      <actionRef label="spike-line">
        <param>2 + 4 * $rank</param>
        <param>181</param>
        <param>1.85</param>
        <param>0.03</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="post-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="post"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="post"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A line of $1, at $2 degrees. The first has speed $3, and each next one $4 more. -->
  <action label="spike-line">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="spike"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$4</speed>
          <bulletRef label="spike"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="spike"/>
</bulletml>
