// Does the work of index_manifolds after deal_manifolds, when there are no pairs to go by.

uint ownedBefore(uint collider) {
    uint low = 0u;
    uint high = counters.manifolds;
    while (low < high) {
        uint middle = (low + high) >> 1;
        if (readAnchors(middle).b < collider) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    return low;
}

void reindexManifolds(uint i) { writeOwned(i, Span(ownedBefore(i), ownedBefore(i + 1u))); }
