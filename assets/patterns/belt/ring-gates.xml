<?xml version="1.0"?>
<!-- Ring System: solid rings, each with six gates. The gates wander, so follow them from ring to ring. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="pair"><param>180</param></actionRef>
    <actionRef label="pair"><param>172</param></actionRef>
    <actionRef label="pair"><param>165</param></actionRef>
    <actionRef label="pair"><param>173</param></actionRef>
    <actionRef label="pair"><param>182</param></actionRef>
    <actionRef label="pair"><param>190</param></actionRef>
    <actionRef label="pair"><param>196</param></actionRef>
    <actionRef label="pair"><param>188</param></actionRef>
  </action>

  <action label="top-moonlet">
    <wait>200</wait>
    <fire><direction type="aim">0</direction><speed>1.5 + 0.8 * $rank</speed><bulletRef label="moonlet"/></fire>
  </action>

  <!-- A band of ice with a gate at $1 degrees, and then a thin ring of dust. -->
  <action label="pair">
    <repeat>
      <times>1 + 3.4 * $rank</times>
      <action>
        <fire><direction type="absolute">$1 - 17 + 2 * $rank</direction><bulletRef label="ice"/></fire>
        <repeat>
          <times>6</times>
          <action>
            <fire><direction type="sequence">34 - 4 * $rank</direction><bulletRef label="ice"/></fire>
            <repeat>
              <times>16</times>
              <action>
                <fire><direction type="sequence">(26 + 4 * $rank) / 16</direction><bulletRef label="ice"/></fire>
              </action>
            </repeat>
          </action>
        </repeat>
        <wait>6</wait>
      </action>
    </repeat>
    <wait>72 - 34 * $rank</wait>
    <actionRef label="dust-ring"><param>10 + 14 * $rank</param><param>30 * $rand</param></actionRef>
    <wait>68 - 24 * $rank</wait>
  </action>

  <!-- A ring of $1, turned $2 degrees from the last. -->
  <action label="dust-ring">
    <fire><direction type="sequence">$2 + 360 / ($1 - $1 % 1)</direction><bulletRef label="dust"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360 / ($1 - $1 % 1)</direction><bulletRef label="dust"/></fire>
      </action>
    </repeat>
  </action>

  <!-- It leaps clear of the body, and then slows. -->
  <bullet label="ice">
    <speed>24</speed>
    <action>
      <changeSpeed><speed>1.2 + 0.5 * $rank</speed><term>4</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="dust">
    <speed>24</speed>
    <action>
      <changeSpeed><speed>1.2 + 0.5 * $rank</speed><term>4</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="moonlet"/>
</bulletml>
