// Each joint leaves its bodies last step's push, and a claim on their mass. The claim is strict:
// with a gain, a whipping chain gathers energy.
#include "joint_rows.glsl"
#include "joint_sleep.glsl"

float inverseMassOf(uint body) { return body == NONE ? 0.0 : readBodies(body).inverseMass; }

void claimJoints(uint i) {
    Joint joint = readJoints(i);
    if (sleeps(joint)) {
        writePushes(counters.manifolds + i, Push(vec3(0.0), vec3(0.0), 0.0, vec3(0.0)));
        return;
    }
    JointState state = readJointStates(i);
    float inverseWeight = max(inverseMassOf(joint.bodyA), inverseMassOf(joint.bodyB));
    if (inverseWeight == 0.0) { // nothing that it holds can move
        state.held = Rows(vec4(0.0), vec4(0.0));
        state.driven = state.held;
    }
    state.force = vec3(0.0);
    state.torque = vec3(0.0);
    writeJointStates(i, state);
    writePushes(counters.manifolds + i, standingPush(joint, state, false, -inverseOf(max(inverseWeight, TINY))));
}
