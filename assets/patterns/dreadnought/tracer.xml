<?xml version="1.0"?>
<!-- Friend or Foe: a wing sweeps ropes of one ship's colour across the field and back. They are solid to the
     other ship, which crosses where they break. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="sweep"><param>150</param><param>1</param></actionRef>
    <actionRef label="sweep"><param>204</param><param>-1</param></actionRef>
  </action>

  <!-- Three lengths of rope, which start from $1 degrees and turn the way of $2. -->
  <action label="sweep">
    <fire>
      <direction type="absolute">$1 - 150</direction>
      <speed>1.6 + 0.5 * $rank</speed>
      <bulletRef label="tracer"/>
    </fire>
    <repeat>
      <times>3</times>
      <action>
        <repeat>
          <times>8 + 6 * $rank</times>
          <action>
            <repeat>
              <times>10 + 7.4 * $rank</times>
              <action>
                <fire>
                  <direction type="sequence">360 / (10 + 7.4 * $rank - (10 + 7.4 * $rank) % 1)</direction>
                  <speed>1.6 + 0.5 * $rank</speed>
                  <bulletRef label="tracer"/>
                </fire>
              </action>
            </repeat>
            <fire>
              <direction type="sequence">$2 * (2 - $rank)</direction>
              <speed>1.6 + 0.5 * $rank</speed>
              <bulletRef label="tracer"/>
            </fire>
            <wait>4.4 - 1.2 * $rank</wait>
          </action>
        </repeat>
        <wait>40 - 20 * $rank</wait>
      </action>
    </repeat>
  </action>

  <bullet label="tracer"/>
</bulletml>
