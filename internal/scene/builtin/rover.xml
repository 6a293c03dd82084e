<mujoco model="rover">
  <compiler angle="radian"/>
  <default>
    <joint armature="0.002" damping="0.02"/>
    <default class="wheel">
      <joint axis="0 1 0"/>
      <geom type="cylinder" size="0.1 0.02" zaxis="0 1 0" mass="0.5"/>
    </default>
    <default class="sway">
      <joint stiffness="8" damping="0.1" range="-0.4 0.4"/>
    </default>
  </default>
  <worldbody>
    <body name="chassis" pos="0 0 0.2">
      <freejoint/>
      <geom type="box" size="0.2 0.12 0.04" mass="4"/>
      <geom type="sphere" size="0.04" pos="-0.16 0 -0.06" mass="0.1" condim="1" priority="1"/>
      <body name="left wheel" pos="0.12 0.15 0" childclass="wheel">
        <joint name="left wheel"/>
        <geom/>
      </body>
      <body name="right wheel" pos="0.12 -0.15 0" childclass="wheel">
        <joint name="right wheel"/>
        <geom/>
      </body>
      <body name="mast" pos="-0.05 0 0.06">
        <joint name="roll" class="sway" axis="1 0 0"/>
        <joint name="pitch" class="sway" axis="0 1 0"/>
        <joint name="yaw" class="sway" axis="0 0 1"/>
        <geom type="capsule" size="0.02" fromto="0 0 0 0 0 0.3" mass="0.3"/>
        <body name="boom" pos="0 0 0.3">
          <joint name="boom" axis="0 1 0" range="-0.6 0.6" frictionloss="0.02"/>
          <geom type="capsule" size="0.015" fromto="0 0 0 0.25 0 0" mass="0.15"/>
        </body>
      </body>
    </body>
  </worldbody>
  <actuator>
    <velocity joint="left wheel" kv="1" forcerange="-1 1"/>
    <velocity joint="right wheel" kv="1" forcerange="-1 1"/>
    <motor joint="yaw"/>
    <position joint="boom" kp="2"/>
  </actuator>
  <keyframe>
    <key name="circling" ctrl="3 6 1 -1"/>
  </keyframe>
</mujoco>
