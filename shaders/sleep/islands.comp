// Code generated from internal/engine/kernels/sleep_islands.go. DO NOT EDIT.
#include "batch/slots.glsl"
#include "broadphase/active.glsl"
#include "joints/laws.glsl"

// The body that a dynamic vehicle's wheel last stood on, or None.
uint groundOfWheel(uint wheel) {
    uint body;
    body = NONE;
    uint ground = readWheelStates(wheel).groundBody;
    if (ground != 0u && readBodies(readWheels(wheel).body).kind == BODY_DYNAMIC) {
        body = inCopy(ground - 1u, copyOf(wheel));
    }
    return body;
}

// bondAt returns the two bodies that a bond ties together: a body with itself, a joint's, those of a
// manifold that can push, or a vehicle and what a wheel stands on. Where it ties none, the second is None.
void bondAt(uint i, out uint a, out uint b) {
    if (i < params.activeBodies) {
        uint body = bodyAt(i);
        a = body;
        b = body;
        return;
    }
    if (i < params.activeBodies + params.joints) {
        Joint joint = readJoints(i - params.activeBodies);
        a = joint.bodyA;
        b = joint.bodyB;
        return;
    }
    uint row = i - params.activeBodies - params.joints;
    if (row >= params.oldManifolds) {
        a = readWheels(row - params.oldManifolds).body;
        b = groundOfWheel(row - params.oldManifolds);
        return;
    }
    if ((readAnchors(row).flags & FLAG_SENSORS) != 0u) {
        a = readManifolds(row).bodyA;
        b = NONE;
        return;
    }
    a = readManifolds(row).bodyA;
    b = readManifolds(row).bodyB;
}

// isAwakeAndDynamic holds for the bodies that islands are made of.
bool isAwakeAndDynamic(uint body) { return readBodies(body).kind == BODY_DYNAMIC && readVelocities(body).island == 0u; }

bool isUneasy(uint body) {
    Velocity v = readVelocities(body);
    if (readBodies(body).kind == BODY_DYNAMIC) {
        return v.calm < params.sleepSteps;
    }
    return v.calm == 0u || v.linear != vec3(0.0) || v.angular != vec3(0.0);
}

// A motor may be too slow to count as motion. A servo has arrived once it is within a step of its position.
bool isDriving(uint index) {
    Joint joint = readJoints(index);
    JointState state = readJointStates(index);
    bool driving = false;
    for (int r = 0; r < JOINT_ROWS; r++) {
        JointAxis axis = jointAxisOf(index, r, joint.driven << DRIVEN_SHIFT);
        float speed = abs(axis.speed);
        precise float left = abs(axis.position - rowOf(state.values, r));
        precise float stride = speed * params.timestep;
        driving = driving || (speed > 0.0 && axis.maxForce > 0.0 && (!axis.isServo || left > stride));
    }
    return driving;
}

bool isConveying(uint bond) {
    bool conveying = false;
    uint first = params.activeBodies + params.joints;
    if (params.anyConveyors != 0u && bond >= first) {
        Anchor anchor = readAnchors(bond - first);
        conveying = ((readColliders(anchor.a).traits | readColliders(anchor.b).traits) & TRAIT_CONVEYOR) != 0u;
    }
    return conveying;
}

void holdAwake(uint body) {
    if (body != NONE && isAwakeAndDynamic(body) && wakeFlags[labels[body]] == 0u) {
        atomicOr(wakeFlags[labels[body]], 1u);
    }
}

// keepAwake flags an island if a member has not been calm for long enough, or is tied to a body that
// moves or was edited, or has a motor or a wheel that is still under way, or lies on a conveyor.
void keepAwake(uint i) {
    bool driving = i >= params.activeBodies && i < params.activeBodies + params.joints && isDriving(i - params.activeBodies);
    uint firstWheel = params.activeBodies + params.joints + params.oldManifolds;
    if (i >= firstWheel) {
        driving = (readWheelStates(i - firstWheel).flags & WHEEL_BUSY) != 0u;
    }
    uint a;
    uint b;
    bondAt(i, a, b);
    if (driving || (b != NONE && (isUneasy(a) || isUneasy(b) || (i < firstWheel && isConveying(i))))) {
        holdAwake(a);
        holdAwake(b);
    }
}

// Each copy of a batch falls asleep by its own step number.
bool isDrowsy(uint body) {
    if (params.moreCopies != 0u && stepOfCopy(body) % 8u != 0u) {
        return false;
    }
    return isAwakeAndDynamic(body) && wakeFlags[labels[body]] == 0u;
}

// findDrowsy halts a step before which fallAsleep would have work, so that no other need wait for the host.
void findDrowsy(uint i) {
    if (isDrowsy(i)) {
        atomicOr(counters.drowsy, 1u);
        atomicOr(counters.halted, 1u);
    }
}

// fallAsleep puts the islands without a flag to sleep, and counts their bodies in Sleepers.
void fallAsleep(uint i) {
    Velocity v = readVelocities(i);
    if (isDrowsy(i)) {
        writeVelocities(i, Velocity(vec3(0.0), v.calm, vec3(0.0), labels[i] + 1u, vec3(0.0), v.flags));
        atomicAdd(counters.sleepers, 1u);
    }
}
