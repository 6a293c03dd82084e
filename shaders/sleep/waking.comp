// Code generated from internal/engine/kernels/sleep_waking.go. DO NOT EDIT.
#include "batch/slots.glsl"
#include "broadphase/active.glsl"

// Whether a body could move a sleeper in this step: it is awake, or it moves, or it was edited.
// One that moved in the last step counts too, since it may have jumped to a target beyond its sweep.
bool stirs(uint body) {
    Velocity stored = readVelocities(body);
    if (readBodies(body).kind == BODY_DYNAMIC) {
        return stored.island == 0u;
    }
    Motion motion = readMotions(body);
    return stored.calm == 0u || motion.linear != vec3(0.0) || motion.angular != vec3(0.0) || stored.linear != vec3(0.0) ||
            stored.angular != vec3(0.0);
}

// Stops the step if a body sleeps. The host wakes its island, and takes the step again.
void requestWake(uint body) {
    uint island = readVelocities(body).island;
    if (island != 0u && atomicExchange(wakeFlags[island - 1u], 1u) == 0u) {
        atomicOr(counters.mustWake, 1u);
    }
}

// wakeDisturbed flags each sleeper that was edited, is joined to something that stirs, or lies on something that was edited.
void wakeDisturbed(uint i) {
    if (i < params.activeBodies) {
        uint body = bodyAt(i);
        if (readVelocities(body).calm == 0u) {
            requestWake(body);
        }
    } else if (i < params.activeBodies + params.joints) {
        Joint joint = readJoints(i - params.activeBodies);
        if (joint.bodyB != NONE && (stirs(joint.bodyA) || stirs(joint.bodyB))) {
            requestWake(joint.bodyA);
            requestWake(joint.bodyB);
        }
    } else {
        Manifold m = readSleepingManifolds(i - params.activeBodies - params.joints).manifold;
        if (min(readVelocities(m.bodyA).calm, readVelocities(m.bodyB).calm) == 0u) {
            requestWake(m.bodyA); // a concave mesh is A, whatever it lies on
            requestWake(m.bodyB);
        }
    }
}

// markSleepers tells the broadphase which bounds sleep and which stir. A sensor goes on sensing while its body sleeps.
void markSleepers(uint i) {
    Bound bound = readBounds(i);
    if (stirs(bound.body)) {
        bound.traits |= TRAIT_RESTLESS;
    } else if (bound.kind == BODY_DYNAMIC && (bound.traits & TRAIT_SENSOR) == 0u) {
        bound.traits |= TRAIT_ASLEEP;
    }
    writeBounds(i, bound);
}

void rouse(uint body) {
    uint slot = atomicAdd(counters.roused, 1u);
    if (slot < params.bodies) {
        roused[slot] = body;
    }
}

// wakeTouched flags each sleeper that has a manifold. The broadphase pairs one only with what stirs, or with a sensor.
// A parked one beside a kinematic body stops the step too, though it sleeps on: continuous collision needs its thread.
void wakeTouched(uint i) {
    Bound a = readBounds(pairsA[i]);
    Bound b = readBounds(pairsB[i]);
    if (verdicts[i] != PAIR_APART && ((a.traits | b.traits) & (TRAIT_ASLEEP | TRAIT_SENSOR)) == TRAIT_ASLEEP) {
        requestWake(a.body);
        requestWake(b.body);
    }
    if (a.kind == BODY_KINEMATIC && (a.traits & TRAIT_SENSOR) == 0u && b.kind == BODY_DYNAMIC && isParked(pairsB[i])) {
        rouse(b.body);
        atomicOr(counters.mustWake, 1u);
    }
}

// wakeBodies wakes the islands that have a flag, and counts their bodies in Sleepers.
void wakeBodies(uint i) {
    bool chosen = params.wakeAll == WAKE_EVERY_COPY || (params.wakeAll == WAKE_CHOSEN_COPIES && sources[copyOf(i)] == NONE);
    Velocity v = readVelocities(i);
    if (chosen || (v.island != 0u && wakeFlags[v.island - 1u] != 0u)) {
        writeVelocities(i, Velocity(v.linear, 0u, v.angular, 0u, vec3(0.0), v.flags));
        if (v.island != 0u) {
            atomicAdd(counters.sleepers, 1u);
            rouse(i);
        }
    }
}
