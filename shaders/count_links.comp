// Lists each manifold for each of its dynamic bodies.

void countLink(uint link, uint collider) {
    Bound bound = readBounds(collider);
    bool moves = bound.kind == BODY_DYNAMIC;
    writeFound(link, Listed(moves ? bound.body : NONE, link));
    if (moves) {
        atomicAdd(linkStarts[bound.body], 1u);
    }
}

void countLinks(uint i) {
    if (verdicts[i] != PAIR_APART) {
        uint link = 2u * (ranks[i] - 1u);
        countLink(link, pairsA[i]);
        countLink(link + 1u, pairsB[i]);
    }
}
