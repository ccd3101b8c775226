<bulletml>
  <action label="top">
    <wait>20 + $rand * 20</wait>
    <fire><direction type="aim">-12</direction><speed>2.5 + $rank</speed><bullet/></fire>
    <repeat><times>2</times><action>
      <fire><direction type="sequence">12</direction><speed type="sequence">0</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>
