// Code generated from internal/engine/kernels/batch_hashes.go. DO NOT EDIT.
#include "reading/hash.comp"

void addToCopy(uint index, Digest h) {
    atomicAdd(copyDigests[2u * copyOf(index)], h.low);
    atomicAdd(copyDigests[2u * copyOf(index) + 1u], h.high);
}

// hashCopiedSlots adds a body, a collider and a joint to the hashes of their copies.
void hashCopiedSlots(uint i) {
    if (i < params.bodies) {
        addToCopy(i, hashBodies(i));
    }
    if (i < params.colliders) {
        addToCopy(i, hashColliders(i));
    }
    if (i < params.joints) {
        addToCopy(i, hashJoints(i));
    }
}

// hashCopiedManifolds does the same for a manifold, unless it has been dropped.
void hashCopiedManifolds(uint i) {
    if (i >= params.oldManifolds) {
        uint row = i - params.oldManifolds;
        addToCopy(readSleepingManifolds(row).anchor.b, hashSleeping(row));
    } else {
        Anchor anchor = readAnchors(i);
        if (anchor.a != anchor.b) {
            addToCopy(anchor.b, hashManifolds(i));
        }
    }
}

// hashCopiedWheels does the same for a wheel.
void hashCopiedWheels(uint i) { addToCopy(i, hashWheels(i)); }
