// Code generated from internal/engine/kernels/narrowphase_one_way.go. DO NOT EDIT.
#include "common/contact_control.glsl"
#include "common/rounding.glsl"
#include "narrowphase/pairs.glsl"

// A body that has entered a one-way collider from an open side goes on passing until the two are apart, though the
// shortest way out has long been the side that stops. So the pair keeps a manifold, which only remembers that.

// Whether a pair's B was inside some other triangle in the last step, and rested on none.
bool wasInsideMesh(uint a, uint b, uint own) {
    uint first = manifoldFrom(a, b, 0u, params.oldManifolds);
    uint end = min(readOwned(b).end, params.oldManifolds);
    bool inside = false;
    bool resting = false;
    for (uint old = first; old < end && old - first < SHORT_LIST && readAnchors(old).a == a; old++) {
        inside = inside || (old != own && (readAnchors(old).flags & FLAG_INSIDE) != 0u);
        resting = resting || sum4(readImpulses(old).normal) > 0.0;
    }
    return inside && !resting;
}

// Whether an overlap began at an open side. One that no contact has followed did, if it is deeper than the last step
// could have made it from the closed side.
bool cameFromInside(uint i, vec3 normal, float depth, Approach near) {
    precise vec3 difference = readPlacements(pairsA[i]).linear - readPlacements(pairsB[i]).linear;
    float closing = max(dot3(difference, normal), 0.0);
    uint old = findOld(i);
    precise float allowed = (near.margin + near.sweep) + closing * params.timestep;
    allowed = snap(allowed);
    if (old != NONE) {
        uint flags = readAnchors(old).flags;
        if ((flags & FLAG_INSIDE) != 0u) {
            allowed = near.slop;
        } else if ((flags & FLAG_PASSING) == 0u) {
            allowed = HUGE;
        }
    }
    return depth > allowed || wasInsideMesh(pairsA[i], pairsB[i], old);
}

// passOneWays empties each manifold that a one-way collider does not stop.
void passOneWays(uint i) {
    uint a = pairsA[i];
    uint b = pairsB[i];
    uint traits = readColliders(a).traits | readColliders(b).traits;
    if ((traits & (TRAIT_ONE_WAY | TRAIT_SENSOR)) != TRAIT_ONE_WAY || verdicts[i] == PAIR_APART) {
        return;
    }
    precise Contact contact = readContacts(i);
    Approach near = approachOf(readPlacements(a), readPlacements(b));
    vec3 normal = contact.manifold.normal;
    float depth = -least(contact.manifold.gap);
    if (stopEachOther(a, b, normal) && !cameFromInside(i, normal, depth, near)) {
        return;
    }
    contact.anchor.flags = 1u | FLAG_IDLE | FLAG_MISS | FLAG_PASSING;
    contact.anchor.firstGap = vec4(0.0);
    if (depth > near.slop) {
        contact.anchor.flags |= FLAG_INSIDE;
    }
    contact.manifold.gap = vec4(MAX_COORDINATE, NO_GAP, NO_GAP, NO_GAP);
    roundManifold(contact.manifold);
    contact.impulse = Impulse(vec4(0.0), 0.0, 0.0, 0.0, 0.0);
    writeContacts(i, contact);
}
