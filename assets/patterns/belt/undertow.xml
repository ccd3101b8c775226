<?xml version="1.0"?>
<!-- Undertow: a flower of water rolls out and hangs. Its froth is dragged back into the jaws, and its rim slides
     off sideways. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="flower"><param>1</param></actionRef>
    <actionRef label="flower"><param>-1</param></actionRef>
  </action>

  <!-- Eight petals, whose rim slides the way of $1. -->
  <action label="flower">
    <fire><direction type="absolute">45 * $rand</direction><speed>3</speed><bulletRef label="froth"/></fire>
    <repeat>
      <times>8</times>
      <action>
        <fire>
          <direction type="sequence">2.8125</direction>
          <speed>3.39</speed>
          <bulletRef label="swell"><param>$1</param></bulletRef>
        </fire>
        <fire><direction type="sequence">2.8125</direction><speed>3.77</speed><bulletRef label="froth"/></fire>
        <fire><direction type="sequence">2.8125</direction><speed>4.11</speed><bulletRef label="froth"/></fire>
        <fire><direction type="sequence">2.8125</direction><speed>4.41</speed><bulletRef label="froth"/></fire>
        <fire>
          <direction type="sequence">2.8125</direction>
          <speed>4.66</speed>
          <bulletRef label="swell"><param>$1</param></bulletRef>
        </fire>
        <fire><direction type="sequence">2.8125</direction><speed>4.85</speed><bulletRef label="froth"/></fire>
        <fire><direction type="sequence">2.8125</direction><speed>4.96</speed><bulletRef label="froth"/></fire>
        <fire><direction type="sequence">2.8125</direction><speed>5</speed><bulletRef label="froth"/></fire>
        <fire>
          <direction type="sequence">2.8125</direction>
          <speed>4.96</speed>
          <bulletRef label="swell"><param>$1</param></bulletRef>
        </fire>
        <fire><direction type="sequence">2.8125</direction><speed>4.85</speed><bulletRef label="froth"/></fire>
        <fire><direction type="sequence">2.8125</direction><speed>4.66</speed><bulletRef label="froth"/></fire>
        <fire><direction type="sequence">2.8125</direction><speed>4.41</speed><bulletRef label="froth"/></fire>
        <fire>
          <direction type="sequence">2.8125</direction>
          <speed>4.11</speed>
          <bulletRef label="swell"><param>$1</param></bulletRef>
        </fire>
        <fire><direction type="sequence">2.8125</direction><speed>3.77</speed><bulletRef label="froth"/></fire>
        <fire><direction type="sequence">2.8125</direction><speed>3.39</speed><bulletRef label="froth"/></fire>
        <fire><direction type="sequence">2.8125</direction><speed>3</speed><bulletRef label="froth"/></fire>
      </action>
    </repeat>
    <wait>80 - 34 * $rank</wait>
  </action>

  <bullet label="swell">
    <action>
      <actionRef label="roll"/>
      <changeDirection><direction type="relative">$1 * 35</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.2 + 0.6 * $rank</speed><term>50</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="froth">
    <action>
      <actionRef label="roll"/>
      <changeDirection><direction type="relative">180</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.6</speed><term>60</term></changeSpeed>
      <wait>70</wait>
      <vanish/>
    </action>
  </bullet>

  <action label="roll">
    <changeSpeed><speed>0.02</speed><term>90</term></changeSpeed>
    <wait>104</wait>
  </action>
</bulletml>
