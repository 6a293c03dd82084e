// Finds two colliders' first manifold from a triangle on, among the first count, or returns NONE. The
// span of a new collider holds anything.
uint manifoldFrom(uint a, uint b, uint triangle, uint count) {
    Span span = readOwned(b);
    uint end = min(span.end, count);
    uint low = span.start;
    uint high = end;
    while (low < high) {
        uint middle = (low + high) >> 1;
        Anchor anchor = readAnchors(middle);
        if (anchor.a < a || (anchor.a == a && anchor.triangle < triangle)) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    if (low >= end) {
        return NONE;
    }
    Anchor anchor = readAnchors(low);
    return anchor.a == a && anchor.b == b ? low : NONE;
}

uint findManifold(uint a, uint b, uint triangle, uint count) {
    uint found = manifoldFrom(a, b, triangle, count);
    return found != NONE && readAnchors(found).triangle == triangle ? found : NONE;
}
