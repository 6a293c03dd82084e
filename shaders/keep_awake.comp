// An island stays awake if a member has not been calm for long enough, or is tied to a body that
// moves or was edited.
#include "bonds.glsl"

bool isUneasy(uint body) {
    Velocity v = readVelocities(body);
    if (readBodies(body).kind == BODY_DYNAMIC) {
        return v.calm < params.sleepSteps;
    }
    return v.calm == 0u || v.linear != vec3(0.0) || v.angular != vec3(0.0);
}

void holdAwake(uint body) {
    if (alarms[labels[body]] == 0u) {
        atomicOr(alarms[labels[body]], 1u);
    }
}

void keepAwake(uint i) {
    uvec2 bond = bondAt(i);
    if (bond.y != NONE && (isUneasy(bond.x) || isUneasy(bond.y))) {
        holdAwake(bond.x);
        holdAwake(bond.y);
    }
}
