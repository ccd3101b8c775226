<?xml version="1.0"?>
<!-- The Spinal Gun: each shot sends out flat shock waves, which rock from side to side. It keeps step with the
     beam's four seconds. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="waves"><param>-14</param></actionRef>
    <actionRef label="waves"><param>14</param></actionRef>
  </action>

  <!-- The first is tilted by $1 degrees, and each next rocks back. -->
  <action label="waves">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>70</speed>
      <bulletRef label="blast"><param>1</param></bulletRef>
    </fire>
    <repeat>
      <times>2 + 4 * $rank</times>
      <action>
        <repeat>
          <times>2</times>
          <action>
            <actionRef label="half-wave"/>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">-$1 * 0.32</direction>
          <speed>70</speed>
          <bulletRef label="blast"><param>1</param></bulletRef>
        </fire>
        <wait>34</wait>
      </action>
    </repeat>
    <wait>240 - 34 * (2 + 4 * $rank - (2 + 4 * $rank) % 1)</wait>
  </action>

  <!-- Half an ellipse. -->
  <action label="half-wave">
    <fire>
      <direction type="sequence">9.59</direction>
      <speed>71</speed>
      <bulletRef label="blast"><param>1.01</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">9.31</direction>
      <speed>72</speed>
      <bulletRef label="blast"><param>1.03</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">8.79</direction>
      <speed>75</speed>
      <bulletRef label="blast"><param>1.07</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">8.15</direction>
      <speed>78</speed>
      <bulletRef label="blast"><param>1.11</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">7.46</direction>
      <speed>81</speed>
      <bulletRef label="blast"><param>1.16</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">6.8</direction>
      <speed>85</speed>
      <bulletRef label="blast"><param>1.22</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">6.2</direction>
      <speed>89</speed>
      <bulletRef label="blast"><param>1.27</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">5.69</direction>
      <speed>93</speed>
      <bulletRef label="blast"><param>1.33</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">5.27</direction>
      <speed>96</speed>
      <bulletRef label="blast"><param>1.38</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">4.93</direction>
      <speed>99</speed>
      <bulletRef label="blast"><param>1.42</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">4.67</direction>
      <speed>102</speed>
      <bulletRef label="blast"><param>1.45</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">4.48</direction>
      <speed>104</speed>
      <bulletRef label="blast"><param>1.48</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">4.36</direction>
      <speed>105</speed>
      <bulletRef label="blast"><param>1.49</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">4.3</direction>
      <speed>105</speed>
      <bulletRef label="blast"><param>1.5</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">4.3</direction>
      <speed>105</speed>
      <bulletRef label="blast"><param>1.49</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">4.36</direction>
      <speed>104</speed>
      <bulletRef label="blast"><param>1.48</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">4.48</direction>
      <speed>102</speed>
      <bulletRef label="blast"><param>1.45</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">4.67</direction>
      <speed>99</speed>
      <bulletRef label="blast"><param>1.42</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">4.93</direction>
      <speed>96</speed>
      <bulletRef label="blast"><param>1.38</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">5.27</direction>
      <speed>93</speed>
      <bulletRef label="blast"><param>1.33</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">5.69</direction>
      <speed>89</speed>
      <bulletRef label="blast"><param>1.27</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">6.2</direction>
      <speed>85</speed>
      <bulletRef label="blast"><param>1.22</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">6.8</direction>
      <speed>81</speed>
      <bulletRef label="blast"><param>1.16</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">7.46</direction>
      <speed>78</speed>
      <bulletRef label="blast"><param>1.11</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">8.15</direction>
      <speed>75</speed>
      <bulletRef label="blast"><param>1.07</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">8.79</direction>
      <speed>72</speed>
      <bulletRef label="blast"><param>1.03</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">9.31</direction>
      <speed>71</speed>
      <bulletRef label="blast"><param>1.01</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">9.59</direction>
      <speed>70</speed>
      <bulletRef label="blast"><param>1</param></bulletRef>
    </fire>
  </action>

  <!-- Its first tick carries it to its place, where it becomes a plain bullet. -->
  <bullet label="blast">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>$1 * (1.2 + 0.5 * $rank)</speed>
        <bulletRef label="shock"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="shock"/>
</bulletml>
