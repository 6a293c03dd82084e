// Sets each pair aside, and counts those that will replace it.
#include "refinement.glsl"

// Returns whether the pair has nodes below it.
bool setAside(uint i) {
    if (i == 0u) {
        counters.coarse = counters.pairs;
    }
    writeCoarsePairs(i, Coarse(pairsA[i], pairsB[i], pairNodes[i]));
    return depthOf(pairNodes[i]) > 0u;
}

uint countBelow(uint i) {
    uint count = 0u;
    for (Descent d = descentOf(Coarse(pairsA[i], pairsB[i], pairNodes[i])); d.node != NONE;) {
        count += uint(bitCount(descendOnce(d)));
    }
    return count;
}

void countOffspring(uint i) {
    uint count = 1u;
    if (setAside(i)) {
        count = countBelow(i);
    }
    offspring[i] = count;
}
