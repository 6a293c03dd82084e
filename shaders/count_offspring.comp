// Sets each pair aside, and counts those that will replace it.
#include "refinement.glsl"

void countOffspring(uint i) {
    if (i == 0u) {
        counters.coarse = counters.pairs;
    }
    Coarse coarse = Coarse(pairsA[i], pairsB[i], pairNodes[i]);
    writeCoarsePairs(i, coarse);
    uint count = 1u;
    if (depthOf(coarse.node) > 0u) {
        MeshSearch search = searchOf(coarse);
        count = 0u;
        for (uint node = nextNear(search, coarse.node); node != NONE; node = nextNear(search, nodeAfter(node, coarse.node))) {
            count++;
        }
    }
    offspring[i] = count;
}
