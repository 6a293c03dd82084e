// Tells the broadphase which bounds sleep and which stir. A sensor goes on sensing while its body sleeps.
#include "stirring.glsl"

void markSleepers(uint i) {
    Bound bound = readBounds(i);
    if (stirs(bound.body)) {
        bound.traits |= TRAIT_RESTLESS;
    } else if (bound.kind == BODY_DYNAMIC && (bound.traits & TRAIT_SENSOR) == 0u) {
        bound.traits |= TRAIT_ASLEEP;
    }
    writeBounds(i, bound);
}
