<!-- A walker of 6 kg on four legs, which faces +X. Each hip and knee has a spring, against which its motor works. -->
<mujoco model="walker">
  <compiler angle="radian"/>
  <option timestep="0.02"/>
  <default>
    <joint type="hinge" axis="0 1 0" range="-1 1" stiffness="16" damping="0.6" armature="0.01"/>
    <geom contype="0" conaffinity="1" rgba="0.9 0.5 0.2 1"/>
    <motor gear="8" ctrlrange="-1 1"/>
  </default>
  <worldbody>
    <geom type="plane" size="20 20 1" contype="1" rgba="0.8 0.8 0.8 1"/>
    <body name="trunk" pos="0 0 0.34">
      <freejoint/>
      <geom type="box" size="0.27 0.1 0.05" mass="4" rgba="0.2 0.4 0.8 1"/>
      <body name="front_left_thigh" pos="0.22 0.13 0">
        <joint name="front_left_hip"/>
        <geom type="capsule" size="0.025" fromto="0 0 0 -0.09 0 -0.15" mass="0.3"/>
        <body name="front_left_shin" pos="-0.09 0 -0.15">
          <joint name="front_left_knee"/>
          <geom type="capsule" size="0.02" fromto="0 0 0 0.09 0 -0.15" mass="0.2"/>
        </body>
      </body>
      <body name="front_right_thigh" pos="0.22 -0.13 0">
        <joint name="front_right_hip"/>
        <geom type="capsule" size="0.025" fromto="0 0 0 -0.09 0 -0.15" mass="0.3"/>
        <body name="front_right_shin" pos="-0.09 0 -0.15">
          <joint name="front_right_knee"/>
          <geom type="capsule" size="0.02" fromto="0 0 0 0.09 0 -0.15" mass="0.2"/>
        </body>
      </body>
      <body name="back_left_thigh" pos="-0.22 0.13 0">
        <joint name="back_left_hip"/>
        <geom type="capsule" size="0.025" fromto="0 0 0 -0.09 0 -0.15" mass="0.3"/>
        <body name="back_left_shin" pos="-0.09 0 -0.15">
          <joint name="back_left_knee"/>
          <geom type="capsule" size="0.02" fromto="0 0 0 0.09 0 -0.15" mass="0.2"/>
        </body>
      </body>
      <body name="back_right_thigh" pos="-0.22 -0.13 0">
        <joint name="back_right_hip"/>
        <geom type="capsule" size="0.025" fromto="0 0 0 -0.09 0 -0.15" mass="0.3"/>
        <body name="back_right_shin" pos="-0.09 0 -0.15">
          <joint name="back_right_knee"/>
          <geom type="capsule" size="0.02" fromto="0 0 0 0.09 0 -0.15" mass="0.2"/>
        </body>
      </body>
    </body>
  </worldbody>
  <actuator>
    <motor joint="front_left_hip"/>
    <motor joint="front_left_knee"/>
    <motor joint="front_right_hip"/>
    <motor joint="front_right_knee"/>
    <motor joint="back_left_hip"/>
    <motor joint="back_left_knee"/>
    <motor joint="back_right_hip"/>
    <motor joint="back_right_knee"/>
  </actuator>
</mujoco>
