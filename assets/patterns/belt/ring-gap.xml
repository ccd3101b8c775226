<?xml version="1.0"?>
<!-- Ring System: solid rings, each with four gates. The gates wander, so follow them from ring to ring. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="pair"><param>180</param></actionRef>
    <actionRef label="pair"><param>168</param></actionRef>
    <actionRef label="pair"><param>158</param></actionRef>
    <actionRef label="pair"><param>171</param></actionRef>
    <actionRef label="pair"><param>184</param></actionRef>
    <actionRef label="pair"><param>196</param></actionRef>
    <actionRef label="pair"><param>203</param></actionRef>
    <actionRef label="pair"><param>191</param></actionRef>
  </action>

  <action label="top-moonlet">
    <wait>200</wait>
    <fire><direction type="aim">0</direction><speed>1.5 + $rank</speed><bulletRef label="moonlet"/></fire>
  </action>

  <!-- A ring of ice with a gate at $1 degrees, and then a thin ring of dust. -->
  <action label="pair">
    <actionRef label="arc"><param>$1</param></actionRef>
    <actionRef label="arc"><param>$1 + 90</param></actionRef>
    <actionRef label="arc"><param>$1 + 180</param></actionRef>
    <actionRef label="arc"><param>$1 + 270</param></actionRef>
    <wait>72 - 48 * $rank</wait>
    <actionRef label="dust-ring">
      <param>10 + 40 * $rank</param>
      <param>360 * $rand</param>
      <param>1.3 + 0.9 * $rank</param>
    </actionRef>
    <wait>72 - 48 * $rank</wait>
  </action>

  <!-- A quarter of a ring, from the gate at $1 to the next. A gate is 36 degrees wide, less with the rank.
       -->
  <action label="arc">
    <fire>
      <direction type="absolute">$1 + 18 - 14 * $rank</direction>
      <speed>1.2 + $rank</speed>
      <bulletRef label="ice"/>
    </fire>
    <repeat>
      <times>32</times>
      <action>
        <fire>
          <direction type="sequence">(54 + 28 * $rank) / 32</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="ice"/>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- A ring of $1 bullets, the first at $2 degrees, with speed $3. -->
  <action label="dust-ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="dust"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>$3</speed>
          <bulletRef label="dust"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="moonlet"/>
  <bullet label="dust"/>
  <bullet label="ice"/>
</bulletml>
