<!-- The masses, the length and the track of the classic problem of control. -->
<mujoco model="cartpole">
  <option timestep="0.02"/>
  <default>
    <geom contype="0" conaffinity="0"/>
  </default>
  <worldbody>
    <geom type="plane" size="5 5 1" contype="1" conaffinity="1"/>
    <body name="cart" pos="0 0 1.2">
      <joint name="track" type="slide" axis="1 0 0" range="-3 3"/>
      <geom type="box" size="0.25 0.1 0.1" mass="1" rgba="0.2 0.4 0.8 1"/>
      <body name="pole">
        <joint name="hinge" type="hinge" axis="0 1 0"/>
        <geom type="box" size="0.02 0.02 0.5" pos="0 0 0.5" mass="0.1" rgba="0.9 0.5 0.2 1"/>
      </body>
    </body>
  </worldbody>
  <actuator>
    <motor joint="track" gear="10" ctrlrange="-1 1"/>
  </actuator>
</mujoco>
