// Writes the pairs that count_offspring counted, now that they have their places.
#include "refinement.glsl"

void refinePairs(uint i) {
    Coarse coarse = readCoarsePairs(i);
    MeshSearch search;
    if (depthOf(coarse.node) > 0u) {
        search = searchOf(coarse);
    }
    uint node = coarse.node;
    for (uint pair = i == 0u ? 0u : offspring[i - 1u]; pair < offspring[i]; pair++) {
        if (depthOf(coarse.node) > 0u) {
            node = nextNear(search, node);
        }
        pairsA[pair] = coarse.a;
        pairsB[pair] = coarse.b;
        pairNodes[pair] = node;
        node = nodeAfter(node, coarse.node);
    }
}
