// Turns each joint's push to the arms of the coming substep, for look_ahead to gather.
#include "joint_rows.glsl"

void aimJoints(uint i) { writePushes(counters.manifolds + i, standingPush(readJoints(i), readJointStates(i), true, 0.0)); }
