// Writes the pairs that count_offspring counted, now that they have their places.
#include "refinement.glsl"

void listOffspring(uint i, Coarse coarse, uint found[8]) {
    uint pair = i == 0u ? 0u : offspring[i - 1u];
    uint first = coarse.node;
    if (depthOf(coarse.node) > 0u) {
        uint lowest = lowestBelow(coarse.node);
        first = lowest << LEVEL_SHIFT | indexOf(coarse.node) << (2u * (depthOf(coarse.node) - lowest));
    }
    for (uint k = 0u; k < 8u; k++) {
        for (uint word = found[k]; word != 0u; word &= word - 1u) {
            pairsA[pair] = coarse.a;
            pairsB[pair] = coarse.b;
            pairNodes[pair] = first + 32u * k + uint(findLSB(word));
            pair++;
        }
    }
}

void refinePairs(uint i) {
    Coarse coarse = readCoarsePairs(i);
    uint found[8] = uint[8](1u, 0u, 0u, 0u, 0u, 0u, 0u, 0u);
    if (depthOf(coarse.node) > 0u) {
        found = marksBelow(coarse);
    }
    listOffspring(i, coarse, found);
}
