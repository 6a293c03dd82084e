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

uint countOf(uint found[8]) {
    int count = 0;
    for (int k = 0; k < 8; k++) {
        count += bitCount(found[k]);
    }
    return uint(count);
}

void countOffspring(uint i) {
    uint count = 1u;
    if (setAside(i)) {
        count = countOf(marksBelow(Coarse(pairsA[i], pairsB[i], pairNodes[i])));
    }
    offspring[i] = count;
}
