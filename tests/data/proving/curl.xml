<bulletml>
  <action label="top">
    <repeat><times>40</times><action>
      <fire><direction type="sequence">47 + $rand * 3</direction><speed>2</speed><bulletRef label="seed"/></fire>
      <wait>9</wait>
    </action></repeat>
  </action>
  <bullet label="seed">
    <action>
      <changeDirection><direction type="sequence">1.5</direction><term>30</term></changeDirection>
      <changeSpeed><speed>0.8</speed><term>30</term></changeSpeed>
      <wait>35</wait>
      <fire><direction type="aim">$rand * 20 - 10</direction><speed>2.2</speed><bullet/></fire>
      <accel><vertical>1.5</vertical><term>60</term></accel>
    </action>
  </bullet>
</bulletml>
