// Turns each joint's push to the arms of the coming substep, for look_ahead to gather.
#include "joint_rows.glsl"
#include "joint_sleep.glsl"

void aimJoints(uint i) {
    Joint joint = readJoints(i);
    if (!sleeps(joint)) {
        writePushes(counters.manifolds + i, standingPush(joint, readJointStates(i), true, 0.0));
    }
}
