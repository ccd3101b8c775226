<?xml version="1.0"?>
<!-- Epicycles: the path of a moon round a planet round the sun, a ring of six loops, swells in each ship's
     colour by turns. A muzzle or post takes one long step, fires there and is gone. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top-turns">
    <actionRef label="turns"><param>0</param></actionRef>
  </action>

  <!-- $1 is where the first loop stands. -->
  <action label="turns">
    <actionRef label="first-path"><param>$1</param></actionRef>
    <wait>130 - 74 * $rank</wait>
    <actionRef label="second-path"><param>$1 + 30</param></actionRef>
    <wait>130 - 74 * $rank</wait>
    <actionRef label="turns"><param>$1 + 17</param></actionRef>
  </action>

  <action label="first-path">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>101.4</speed>
      <bulletRef label="first-muzzle"><param>1.3</param></bulletRef>
    </fire>
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="sequence">5.945</direction>
          <speed>100.8</speed>
          <bulletRef label="first-muzzle"><param>1.292</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.845</direction>
          <speed>99</speed>
          <bulletRef label="first-muzzle"><param>1.269</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.637</direction>
          <speed>96</speed>
          <bulletRef label="first-muzzle"><param>1.231</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.304</direction>
          <speed>92</speed>
          <bulletRef label="first-muzzle"><param>1.179</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.82</direction>
          <speed>87</speed>
          <bulletRef label="first-muzzle"><param>1.116</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.148</direction>
          <speed>81.4</speed>
          <bulletRef label="first-muzzle"><param>1.044</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">3.242</direction>
          <speed>75.4</speed>
          <bulletRef label="first-muzzle"><param>0.967</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">2.055</direction>
          <speed>69.3</speed>
          <bulletRef label="first-muzzle"><param>0.889</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">0.573</direction>
          <speed>63.6</speed>
          <bulletRef label="first-muzzle"><param>0.816</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-1.114</direction>
          <speed>58.9</speed>
          <bulletRef label="first-muzzle"><param>0.755</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-2.717</direction>
          <speed>55.7</speed>
          <bulletRef label="first-muzzle"><param>0.714</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-3.739</direction>
          <speed>54.6</speed>
          <bulletRef label="first-muzzle"><param>0.7</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-3.739</direction>
          <speed>55.7</speed>
          <bulletRef label="first-muzzle"><param>0.714</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-2.717</direction>
          <speed>58.9</speed>
          <bulletRef label="first-muzzle"><param>0.755</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-1.114</direction>
          <speed>63.6</speed>
          <bulletRef label="first-muzzle"><param>0.816</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">0.573</direction>
          <speed>69.3</speed>
          <bulletRef label="first-muzzle"><param>0.889</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">2.055</direction>
          <speed>75.4</speed>
          <bulletRef label="first-muzzle"><param>0.967</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">3.242</direction>
          <speed>81.4</speed>
          <bulletRef label="first-muzzle"><param>1.044</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.148</direction>
          <speed>87</speed>
          <bulletRef label="first-muzzle"><param>1.116</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.82</direction>
          <speed>92</speed>
          <bulletRef label="first-muzzle"><param>1.179</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.304</direction>
          <speed>96</speed>
          <bulletRef label="first-muzzle"><param>1.231</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.637</direction>
          <speed>99</speed>
          <bulletRef label="first-muzzle"><param>1.269</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.845</direction>
          <speed>100.8</speed>
          <bulletRef label="first-muzzle"><param>1.292</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.945</direction>
          <speed>101.4</speed>
          <bulletRef label="first-muzzle"><param>1.3</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="second-path">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>101.4</speed>
      <bulletRef label="second-muzzle"><param>1.3</param></bulletRef>
    </fire>
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="sequence">5.945</direction>
          <speed>100.8</speed>
          <bulletRef label="second-muzzle"><param>1.292</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.845</direction>
          <speed>99</speed>
          <bulletRef label="second-muzzle"><param>1.269</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.637</direction>
          <speed>96</speed>
          <bulletRef label="second-muzzle"><param>1.231</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.304</direction>
          <speed>92</speed>
          <bulletRef label="second-muzzle"><param>1.179</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.82</direction>
          <speed>87</speed>
          <bulletRef label="second-muzzle"><param>1.116</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.148</direction>
          <speed>81.4</speed>
          <bulletRef label="second-muzzle"><param>1.044</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">3.242</direction>
          <speed>75.4</speed>
          <bulletRef label="second-muzzle"><param>0.967</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">2.055</direction>
          <speed>69.3</speed>
          <bulletRef label="second-muzzle"><param>0.889</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">0.573</direction>
          <speed>63.6</speed>
          <bulletRef label="second-muzzle"><param>0.816</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-1.114</direction>
          <speed>58.9</speed>
          <bulletRef label="second-muzzle"><param>0.755</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-2.717</direction>
          <speed>55.7</speed>
          <bulletRef label="second-muzzle"><param>0.714</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-3.739</direction>
          <speed>54.6</speed>
          <bulletRef label="second-muzzle"><param>0.7</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-3.739</direction>
          <speed>55.7</speed>
          <bulletRef label="second-muzzle"><param>0.714</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-2.717</direction>
          <speed>58.9</speed>
          <bulletRef label="second-muzzle"><param>0.755</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">-1.114</direction>
          <speed>63.6</speed>
          <bulletRef label="second-muzzle"><param>0.816</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">0.573</direction>
          <speed>69.3</speed>
          <bulletRef label="second-muzzle"><param>0.889</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">2.055</direction>
          <speed>75.4</speed>
          <bulletRef label="second-muzzle"><param>0.967</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">3.242</direction>
          <speed>81.4</speed>
          <bulletRef label="second-muzzle"><param>1.044</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.148</direction>
          <speed>87</speed>
          <bulletRef label="second-muzzle"><param>1.116</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.82</direction>
          <speed>92</speed>
          <bulletRef label="second-muzzle"><param>1.179</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.304</direction>
          <speed>96</speed>
          <bulletRef label="second-muzzle"><param>1.231</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.637</direction>
          <speed>99</speed>
          <bulletRef label="second-muzzle"><param>1.269</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.845</direction>
          <speed>100.8</speed>
          <bulletRef label="second-muzzle"><param>1.292</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">5.945</direction>
          <speed>101.4</speed>
          <bulletRef label="second-muzzle"><param>1.3</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <!-- $1 keeps the shape as it grows. -->
  <bullet label="first-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>$1 * (1 + 0.6 * $rank)</speed>
        <bulletRef label="first-moon"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="second-muzzle">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>$1 * (1 + 0.6 * $rank)</speed>
        <bulletRef label="second-moon"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="first-moon"/>
  <bullet label="second-moon"/>
</bulletml>
