// Writes the pairs that count_offspring counted, now that they have their places.
#include "refinement.glsl"

uint firstOffspring(uint i) { return i == 0u ? 0u : offspring[i - 1u]; }

// Returns whether their nodes have yet to be found. Mesa 22.3 miscompiles a use of the loop's first value after it.
bool nameOffspring(uint i) {
    Coarse coarse = readCoarsePairs(i);
    for (uint pair = firstOffspring(i); pair < offspring[i]; pair++) {
        pairsA[pair] = coarse.a;
        pairsB[pair] = coarse.b;
        pairNodes[pair] = coarse.node;
    }
    return depthOf(coarse.node) > 0u;
}

void listBelow(uint i) {
    uint pair = firstOffspring(i);
    for (Descent d = descentOf(readCoarsePairs(i)); d.node != NONE;) {
        uint child = firstChildOf(d.node);
        for (uint found = descendOnce(d); found != 0u; found &= found - 1u) {
            pairNodes[pair] = child + uint(findLSB(found));
            pair++;
        }
    }
}

void refinePairs(uint i) {
    if (nameOffspring(i)) {
        listBelow(i);
    }
}
