<?xml version="1.0"?>
<!-- An arm of four joints, with a gripper. Try: gpusim demo examples/robot/arm.urdf, with a fixed base and a ground. -->
<robot name="arm">
  <material name="orange"><color rgba="0.95 0.5 0.1 1"/></material>
  <material name="dark"><color rgba="0.25 0.27 0.3 1"/></material>

  <link name="base">
    <inertial><origin xyz="0 0 0.03"/><mass value="8"/><inertia ixx="0.042" iyy="0.042" izz="0.078" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.03"/><geometry><cylinder radius="0.14" length="0.06"/></geometry></collision>
    <visual><origin xyz="0 0 0.03"/><geometry><cylinder radius="0.14" length="0.06"/></geometry><material name="dark"/></visual>
  </link>
  <link name="turret">
    <inertial><origin xyz="0 0 0.06"/><mass value="2"/><inertia ixx="0.0048" iyy="0.0048" izz="0.0049" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.06"/><geometry><cylinder radius="0.07" length="0.12"/></geometry></collision>
    <visual><origin xyz="0 0 0.06"/><geometry><cylinder radius="0.07" length="0.12"/></geometry><material name="orange"/></visual>
  </link>
  <link name="upper_arm">
    <inertial><origin xyz="0 0 0.175"/><mass value="1.5"/><inertia ixx="0.016" iyy="0.016" izz="0.0009" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.175"/><geometry><box size="0.06 0.06 0.35"/></geometry></collision>
    <visual><origin xyz="0 0 0.175"/><geometry><box size="0.06 0.06 0.35"/></geometry><material name="orange"/></visual>
    <visual><origin rpy="1.5708 0 0"/><geometry><cylinder radius="0.055" length="0.1"/></geometry><material name="dark"/></visual>
  </link>
  <link name="forearm">
    <inertial><origin xyz="0 0 0.15"/><mass value="1"/><inertia ixx="0.0077" iyy="0.0077" izz="0.00042" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.15"/><geometry><box size="0.05 0.05 0.3"/></geometry></collision>
    <visual><origin xyz="0 0 0.15"/><geometry><box size="0.05 0.05 0.3"/></geometry><material name="orange"/></visual>
    <visual><origin rpy="1.5708 0 0"/><geometry><cylinder radius="0.045" length="0.085"/></geometry><material name="dark"/></visual>
  </link>
  <link name="hand">
    <inertial><origin xyz="0 0 0.05"/><mass value="0.4"/><inertia ixx="0.00046" iyy="0.00011" izz="0.00046" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0 0.05"/><geometry><box size="0.04 0.11 0.04"/></geometry></collision>
    <visual><origin xyz="0 0 0.05"/><geometry><box size="0.04 0.11 0.04"/></geometry><material name="dark"/></visual>
    <visual><origin rpy="1.5708 0 0"/><geometry><cylinder radius="0.035" length="0.07"/></geometry><material name="dark"/></visual>
  </link>
  <link name="left_finger">
    <inertial><origin xyz="0 0 0.035"/><mass value="0.1"/><inertia ixx="4.2e-05" iyy="4.6e-05" izz="6e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 0.0025 0.035"/><geometry><box size="0.025 0.015 0.07"/></geometry></collision>
    <visual><origin xyz="0 0.0025 0.035"/><geometry><box size="0.025 0.015 0.07"/></geometry><material name="orange"/></visual>
  </link>
  <link name="right_finger">
    <inertial><origin xyz="0 0 0.035"/><mass value="0.1"/><inertia ixx="4.2e-05" iyy="4.6e-05" izz="6e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><origin xyz="0 -0.0025 0.035"/><geometry><box size="0.025 0.015 0.07"/></geometry></collision>
    <visual><origin xyz="0 -0.0025 0.035"/><geometry><box size="0.025 0.015 0.07"/></geometry><material name="orange"/></visual>
  </link>
  <link name="tip"/>

  <joint name="pan" type="continuous">
    <parent link="base"/><child link="turret"/><origin xyz="0 0 0.06"/><axis xyz="0 0 1"/>
    <limit effort="40" velocity="2"/><dynamics damping="0.2"/>
  </joint>
  <joint name="shoulder" type="revolute">
    <parent link="turret"/><child link="upper_arm"/><origin xyz="0 0 0.14"/><axis xyz="0 1 0"/>
    <limit lower="-1.7" upper="1.7" effort="60" velocity="2"/><dynamics damping="0.2"/>
  </joint>
  <joint name="elbow" type="revolute">
    <parent link="upper_arm"/><child link="forearm"/><origin xyz="0 0 0.35"/><axis xyz="0 1 0"/>
    <limit lower="0.3" upper="2.5" effort="30" velocity="2.5"/><dynamics damping="0.2"/>
  </joint>
  <joint name="wrist" type="revolute">
    <parent link="forearm"/><child link="hand"/><origin xyz="0 0 0.3"/><axis xyz="0 1 0"/>
    <limit lower="-1.7" upper="1.7" effort="10" velocity="3"/><dynamics damping="0.2"/>
  </joint>
  <joint name="grip" type="prismatic">
    <parent link="hand"/><child link="left_finger"/><origin xyz="0 0 0.07"/><axis xyz="0 1 0"/>
    <limit lower="0.005" upper="0.05" effort="15" velocity="0.1"/>
  </joint>
  <joint name="grip_right" type="prismatic">
    <parent link="hand"/><child link="right_finger"/><origin xyz="0 0 0.07"/><axis xyz="0 -1 0"/>
    <limit lower="0.005" upper="0.05" effort="15" velocity="0.1"/><mimic joint="grip"/>
  </joint>
  <joint name="tip_mount" type="fixed">
    <parent link="hand"/><child link="tip"/><origin xyz="0 0 0.12"/>
  </joint>
</robot>
