// Code generated from internal/engine/kernels/batch_grafts.go. DO NOT EDIT.
#include "batch/slots.glsl"

// A graft gives some copies the state of another, or of a world that the host has put past the records in use. The
// indices within that world are those of copy 0. No source is itself given a state.

// The record that an index is to get. first is where the host's world starts.
uint sourceOf(uint index, uint first) {
    uint from = sources[copyOf(index)];
    return from == NONE ? first + slotOf(index) : inCopy(slotOf(index), from);
}

bool isGrafted(uint index) { return sources[copyOf(index)] != copyOf(index); }

// The index of the same slot, in the copy of another.
uint beside(uint index, uint other) { return inCopy(slotOf(index), copyOf(other)); }

// graftBodies also counts those that sleep afterwards in Sleepers.
void graftBodies(uint i) {
    uint from = sourceOf(i, params.sourceBody);
    if (from == i && params.sleepers == 0u) {
        return;
    }
    Velocity velocity = readVelocities(from);
    if (velocity.island != 0u) {
        velocity.island = beside(velocity.island - 1u, i) + 1u;
        atomicAdd(counters.sleepers, 1u);
    }
    if (from != i) {
        Pose pose = readPoses(from);
        Input queued = readInputs(from);
        writePoses(i, pose);
        writeVelocities(i, velocity);
        writeInputs(i, queued);
    }
}

// graftJoints copies all that a joint carries from step to step.
void graftJoints(uint i) {
    uint from = sourceOf(i, params.sourceJoint);
    if (from != i) {
        JointState state = readJointStates(from);
        writeJointStates(i, state);
        for (uint row = 0u; row < 8u; row++) {
            Control control = readControls(8u * from + row);
            writeControls(8u * i + row, control);
        }
    }
}

// graftWheels does the same for a wheel.
void graftWheels(uint i) {
    uint from = sourceOf(i, params.sourceWheel);
    if (from != i) {
        WheelState state = readWheelStates(from);
        writeWheelStates(i, state);
    }
}

// graftFeelings gives a copy the contact forces of its source. The host's world has none.
void graftFeelings(uint i) {
    precise Felt felt = Felt(vec3(0.0));
    if (sources[copyOf(i)] != NONE) {
        felt = readFeelings(sourceOf(i, 0u));
    }
    if (isGrafted(i)) {
        writeFeelings(i, felt);
    }
}

// dropManifolds serves where the source has no manifolds. It spares moving the others: until the next step drops it,
// one that is gone stays as a sensor's manifold of a collider with itself, which no pair finds and no island follows.
void dropManifolds(uint i) {
    uint b = readAnchors(i).b;
    if (isGrafted(b)) {
        writeAnchors(i, Anchor(b, b, 0u, FLAG_SENSOR_A, vec4(0.0), vec3(0.0), 0u, vec4(0.0), vec4(0.0)));
        writeImpulses(i, Impulse(vec4(0.0), 0.0, 0.0, 0.0, 0.0));
    }
}

// dropTouches does the same for touches, under a key that is no manifold's. The host passes over their ends.
void dropTouches(uint i) {
    Touch touch = readTouches(i);
    if (isGrafted(touch.b)) {
        writeTouches(i, Touch(touch.b, touch.b, 1u, 0u, Couple(touch.couple.bodyB, touch.couple.bodyB, 0u, 0u)));
    }
}

uint firstContactFrom(uint b, uint first, uint end) {
    uint low = first;
    uint high = end;
    while (low < high) {
        uint middle = (low + high) >> 1;
        if (readContacts(middle).anchor.b < b) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    return low;
}

// The manifolds that a collider is to get, among those that poolManifolds has listed or those of the host's world.
Span graftsOf(uint collider) {
    uint b = sourceOf(collider, 0u);
    uint first = 0u;
    uint end = params.oldManifolds + params.sleepingManifolds;
    if (sources[copyOf(collider)] == NONE) {
        b = inCopy(b, 0u);
        first = params.sourceContact;
        end = params.sourceContact + params.sourceContacts;
    }
    first = firstContactFrom(b, first, end);
    end = firstContactFrom(b + 1u, first, end);
    if (first < end && readContacts(first).anchor.a == b) { // they have been dropped
        end = first;
    }
    return Span(first, end);
}

// countGrafts counts them.
void countGrafts(uint i) {
    Span span = graftsOf(i);
    grafts[i] = span.end - span.start;
}

// graftManifolds lists every copy's new manifolds as sleeping ones, which the host then has refiled.
void graftManifolds(uint i) {
    Span span = graftsOf(i);
    for (uint k = span.start; k < span.end; k++) {
        Contact contact = readContacts(k);
        contact.anchor.a = beside(contact.anchor.a, i);
        contact.anchor.b = i;
        contact.manifold.bodyA = beside(contact.manifold.bodyA, i);
        contact.manifold.bodyB = beside(contact.manifold.bodyB, i);
        writeSleepingManifolds(grafts[i] - (span.end - k), contact);
    }
}
