// Turns the step's impulses into mean loads, and lists the joints that those break. It also clears
// the pushes, which the bounces would gather again.
#include "joint_rows.glsl"
#include "joint_sleep.glsl"

void finishJoints(uint i) {
    Joint joint = readJoints(i);
    precise JointState state = readJointStates(i);
    JointRows rows = rowsOf(joint, state, stanceOf(joint.bodyA, true), stanceOf(joint.bodyB, true));
    state.values = Rows(vec4(rows.values[0], rows.values[1], rows.values[2], rows.values[3]),
                        vec4(rows.values[4], rows.values[5], rows.values[6], rows.values[7]));
    state.force = within(state.force * params.inverseTimestep, HUGE);
    state.torque = within(state.torque * params.inverseTimestep, HUGE);
    if (joint.bodyA == NONE || sleeps(joint)) {
        return;
    }
    writeJointStates(i, state);
    writePushes(counters.manifolds + i, Push(vec3(0.0), vec3(0.0), 0.0, vec3(0.0)));
    if (length3(state.force) > joint.breakForce || length3(state.torque) > joint.breakTorque) {
        breaks[atomicAdd(counters.broken, 1u)] = i;
    }
}
