// Merges sorted runs of argument.y leaves in twos: a leaf finds its place by searching the other run.

bool precedes(Leaf a, Leaf b) {
    if (a.keyHigh != b.keyHigh) return a.keyHigh < b.keyHigh;
    if (a.keyLow != b.keyLow) return a.keyLow < b.keyLow;
    return a.collider < b.collider;
}

void mergeLeaves(uint i) {
    Leaf leaf = readUnmerged(i);
    uint run = i / argument.y;
    uint first = min((run ^ 1u) * argument.y, params.colliders);
    uint low = first;
    uint high = min(first + argument.y, params.colliders);
    while (low < high) {
        uint middle = (low + high) >> 1;
        if (precedes(readUnmerged(middle), leaf)) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    writeMerged(i - (run & 1u) * argument.y + (low - first), leaf);
}
