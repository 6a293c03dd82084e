// Code generated from internal/engine/kernels/reading_hash.go. DO NOT EDIT.
#include "batch/slots.glsl"
#include "math/scalar.glsl"

// Digest is a record's hash. The world's is the sum of them, so the order of threads cannot matter.
struct Digest {
    uint low, high;
};

Digest mixWord(Digest h, uint word) {
    h.low = (h.low ^ word) * 0x9e3779b1u;
    h.low ^= h.low >> 15;
    h.high = (h.high + h.low) * 0x85ebca77u;
    h.high ^= h.high >> 13;
    h.low += h.high;
    return h;
}

// A copy has the hash of its world alone, so a word that is an index counts by its slot.
uint asAlone(uint word, bool isIndex) { return isIndex ? slotOf(word) : word; }

#define FOLLOWER_WORD 40u
#define ISLAND_WORD 7u
#define OWNER_WORD 3u
#define DRIVEN_WORD 6u
#define TRAITS_WORD 19u
#define FORM_WORD 20u
#define DATA_WORD 23u
#define SLIP_WORD 40u
#define PART_WORD 2u

// hashBodies hashes a body's constants and state.
Digest hashBodies(uint i) {
    precise Digest h = Digest(slotOf(i), 1u);
    for (uint k = 0u; k < BODIES_WORDS; k++) {
        h = mixWord(h, bodiesWord(i, k));
    }
    for (uint k = 0u; k < POSES_WORDS; k++) {
        h = mixWord(h, posesWord(i, k));
    }
    for (uint k = 0u; k < VELOCITIES_WORDS; k++) {
        h = mixWord(h, asAlone(velocitiesWord(i, k) - 1u, k == ISLAND_WORD) + 1u);
    }
    for (uint k = 0u; k < INPUTS_WORDS; k++) {
        h = mixWord(h, inputsWord(i, k));
    }
    for (uint k = 0u; k < OPTIONS_WORDS; k++) {
        // Later options count only when they are set, so that adding one changes no hash.
        uint word = optionsWord(i, k);
        if (k < 2u) {
            h = mixWord(h, word);
        } else if (word != 0u) {
            h = mixWord(mixWord(h, k), word);
        }
    }
    return mixWord(h, 0u);
}

// hashColliders hashes a collider. Its geometry counts by its digest, on the host.
Digest hashColliders(uint i) {
    precise Digest h = Digest(slotOf(i), 2u);
    bool plain = isOneOf(readColliders(i).shape, PLAIN_SHAPES);
    for (uint k = 0u; k < COLLIDERS_WORDS; k++) {
        uint word = asAlone(collidersWord(i, k), k == OWNER_WORD);
        // Peers may watch different bodies, and store shapes in different places, and still agree.
        if (k == TRAITS_WORD) {
            word &= ~TRAIT_WATCHED;
        } else if (k == DATA_WORD) {
            word = 0u;
        }
        if (k < FORM_WORD || !plain) {
            h = mixWord(h, word);
        }
    }
    for (uint k = 0u; k < PART_WORD; k++) {
        uint word = substancesWord(i, k);
        if (word != 0u) {
            h = mixWord(mixWord(h, COLLIDERS_WORDS + k), word);
        }
    }
    if ((readColliders(i).traits & TRAIT_OPTIONS) != 0u) {
        for (uint k = 0u; k < OPTIONSOFCOLLIDERS_WORDS; k++) {
            h = mixWord(h, optionsOfCollidersWord(i, k));
        }
    }
    return mixWord(h, 0u);
}

// digestBodies sums the hashes of a picked group, for the host to keep while that is parked.
void digestBodies(uint i) {
    GroupDigest sum = GroupDigest(0u, 0u);
    uint first = picks[i] * GROUP_SLOTS;
    for (uint slot = first; slot < min(first + GROUP_SLOTS, params.bodies); slot++) {
        Digest h = hashBodies(slot);
        sum.low += h.low;
        sum.high += h.high;
    }
    writeGroupDigests(i, sum);
}

// digestColliders does the same for colliders.
void digestColliders(uint i) {
    GroupDigest sum = GroupDigest(0u, 0u);
    uint first = picks[i] * GROUP_SLOTS;
    for (uint slot = first; slot < min(first + GROUP_SLOTS, params.colliders); slot++) {
        Digest h = hashColliders(slot);
        sum.low += h.low;
        sum.high += h.high;
    }
    writeGroupDigests(i, sum);
}

// hashJoints hashes a joint's definition, state and controls.
Digest hashJoints(uint i) {
    precise Digest h = Digest(slotOf(i), 4u);
    bool filters = readJoints(i).collide == JOINT_FILTERS;
    for (uint k = 0u; k < JOINTS_WORDS; k++) {
        h = mixWord(h, asAlone(jointsWord(i, k), k < 2u || (filters && (k == DRIVEN_WORD || k == DRIVEN_WORD + 1u))));
    }
    for (uint k = 0u; k < JOINTSTATES_WORDS; k++) {
        uint word = jointStatesWord(i, k);
        if (k < SLIP_WORD) {
            h = mixWord(h, word);
        } else if (word != 0u) {
            h = mixWord(mixWord(h, k), word);
        }
    }
    for (uint k = 0u; k < FITTINGS_WORDS; k++) {
        uint word = fittingsWord(i, k);
        if (k == FOLLOWER_WORD || k == FOLLOWER_WORD + 1u) {
            word = slotOf(word / 8u) * 8u + word % 8u;
        }
        if (word != 0u) {
            h = mixWord(mixWord(h, (1u << 8u) + k), word);
        }
    }
    for (uint k = 0u; k < 4u * 8u; k++) {
        uint word = controlsWord(8u * i + (k >> 2), k & 3u);
        if (word != 0u) {
            h = mixWord(mixWord(h, (2u << 8u) + k), word);
        }
    }
    return mixWord(h, 0u);
}

// hashWheels hashes a wheel's state, which names its collider. Its constants count on the host.
Digest hashWheels(uint i) {
    precise Digest h = Digest(0u, 6u);
    for (uint k = 0u; k < WHEELSTATES_WORDS; k++) {
        h = mixWord(h, wheelStatesWord(i, k));
    }
    return mixWord(h, 0u);
}

Digest mixVector(Digest h, vec3 v) { return mixWord(mixWord(mixWord(h, bitsOf(v.x)), bitsOf(v.y)), bitsOf(v.z)); }

Digest mixQuad(Digest h, vec4 v) { return mixWord(mixVector(h, v.xyz), bitsOf(v.w)); }

// A GPU packs these records, so they are read by their fields.
Digest mixContact(Digest givenH, Anchor anchor, Manifold m, Impulse impulse) {
    precise Digest h = givenH;
    h = mixWord(mixWord(h, slotOf(anchor.a)), slotOf(anchor.b));
    h = mixWord(mixWord(h, anchor.triangle), anchor.flags & ~FLAG_TOUCHING);
    h = mixWord(mixVector(mixQuad(h, anchor.firstGap), anchor.apart), anchor.revision);
    h = mixQuad(mixQuad(h, anchor.rotationA), anchor.rotationB);

    h = mixQuad(h, vec4(m.normal, m.friction));
    h = mixWord(mixVector(h, m.armA), slotOf(m.bodyA));
    h = mixWord(mixVector(h, m.armB), slotOf(m.bodyB));
    h = mixQuad(mixQuad(mixQuad(h, m.u), m.v), m.gap);

    h = mixQuad(mixQuad(h, impulse.normal), vec4(impulse.dragU, impulse.dragV, impulse.twist, impulse.steady));
    return mixWord(h, 0u);
}

// hashManifolds hashes a manifold. Its key is among its words, so its place in the buffer is left out.
Digest hashManifolds(uint i) { return mixContact(Digest(0u, 3u), readAnchors(i), readManifolds(i), readImpulses(i)); }

// hashSleeping hashes a sleeping manifold, whether or not events are on.
Digest hashSleeping(uint i) {
    Contact contact = readSleepingManifolds(i);
    return mixContact(Digest(0u, 5u), contact.anchor, contact.manifold, contact.impulse);
}
