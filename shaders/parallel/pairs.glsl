// Filters the pairs that a search meets, and adds them to those found.
#include "parallel/exclusions.glsl"

// A thread's pairs are held back, so that it seldom needs the shared counter more than once. They share one collider.
// The others are shifted through two vectors, since an array would be put in memory.
const uint MOST_HELD = 8u;
const uint OTHER_OWNS = 1u << 31;
uint holder;
uvec4 newerHeld = uvec4(0u), olderHeld = uvec4(0u);
uint heldCount = 0u;
bool hopeless = false;

void release() {
    uint first = atomicAdd(counters.pairs, heldCount);
    hopeless = first > params.pairLimit;
    for (uint k = first; k < min(first + heldCount, params.pairCapacity); k++) {
        uint other = newerHeld.x & ~OTHER_OWNS;
        bool owner = newerHeld.x < OTHER_OWNS;
        Listed pair = Listed(owner ? holder : other, owner ? other : holder);
        writeFound(k, pair);
        atomicAdd(pairCounts[pair.owner], 1u);
        newerHeld = uvec4(newerHeld.yzw, olderHeld.x);
        olderHeld = olderHeld.yzwx;
    }
    heldCount = 0u;
}

// A pair's B is the one with the greater claim, or else the later one.
uint claimOf(Bound bound) { return (bound.traits & TRAIT_SURFACE) != 0u ? 0u : bound.kind == BODY_DYNAMIC ? 2u : 1u; }

bool canMeet(Bound a, Bound b) {
    uint either = a.traits | b.traits;
    if ((either & TRAIT_SENSOR) != 0u) {
        return (a.traits & b.traits & (TRAIT_SENSOR | TRAIT_SURFACE)) == 0u && max(a.kind, b.kind) > BODY_STATIC;
    }
    return max(a.kind, b.kind) == BODY_DYNAMIC && (either & (TRAIT_ASLEEP | TRAIT_RESTLESS)) != TRAIT_ASLEEP;
}

void hold(uint self, Bound mine, uint other) {
    Bound theirs = readBounds(other);
    if (canMeet(mine, theirs) && mine.body != theirs.body && (mine.layer & theirs.mask) != 0u && (theirs.layer & mine.mask) != 0u &&
        !isExcluded(mine.body, theirs.body)) {
        bool owner = claimOf(mine) == claimOf(theirs) ? self > other : claimOf(mine) > claimOf(theirs);
        holder = self;
        olderHeld = uvec4(newerHeld.w, olderHeld.xyz);
        newerHeld = uvec4(owner ? other : other | OTHER_OWNS, newerHeld.xyz);
        heldCount++;
    }
}
