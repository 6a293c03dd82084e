// Checks the counts against the capacities, and sizes the dispatches that depend on them.

void plan(uint extent, uint threads) {
    uint groups = counters.overflow != 0u ? 0u : (threads + GROUP_SIZE - 1u) / GROUP_SIZE;
    uint rows = max((groups + MAX_GROUPS - 1u) / MAX_GROUPS, 1u);
    dispatches[3u * extent] = (groups + rows - 1u) / rows;
    dispatches[3u * extent + 1u] = rows;
    dispatches[3u * extent + 2u] = 1u;
}

void main() {
    if (threadIndex() != 0u) {
        return;
    }
    if (counters.pairs > params.pairCapacity || counters.manifolds > params.manifoldCapacity ||
        counters.longestList > params.listCapacity || counters.overlaps > params.overlapCapacity ||
        counters.cutShort != 0u) {
        counters.overflow = 1u;
    }
    plan(PER_PAIR, counters.pairs);
    plan(PER_PENDING, counters.pending);
    plan(PER_MANIFOLD, counters.manifolds);
    plan(PER_LINK, 2u * counters.manifolds);
    plan(PER_CHUNK, (2u * counters.manifolds + CHUNK_GRID - 1u) / CHUNK_GRID);
}
