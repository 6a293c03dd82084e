// Sizes one indirect dispatch. Once the run has halted it is empty.
void plan(uint slot, uint threads) {
    uint groups = counters.halted != 0u ? 0u : (threads + GROUP_SIZE - 1u) / GROUP_SIZE;
    uint rows = max((groups + MAX_GROUPS - 1u) / MAX_GROUPS, 1u);
    dispatches[3u * slot] = (groups + rows - 1u) / rows;
    dispatches[3u * slot + 1u] = rows;
    dispatches[3u * slot + 2u] = 1u;
}

// Checks the counts against the capacities, and sizes the dispatches that depend on them. One thread calls it.
void planDispatches() {
    if (counters.pairs > params.pairCapacity || counters.manifolds > params.manifoldCapacity ||
        counters.longestList > params.listCapacity || counters.overlaps > params.overlapCapacity ||
        counters.findings > params.findingCapacity ||
        counters.colours > params.colourCapacity || counters.uncoloured != 0u || counters.cutShort != 0u || counters.mustWake != 0u) {
        counters.halted = 1u;
    }
    plan(GUARD_DISPATCH, 0u);
    plan(PER_PAIR, counters.pairs);
    plan(PER_PENDING, counters.pending);
    plan(PER_COARSE, counters.coarse);
    plan(PER_MANIFOLD, counters.manifolds);
    plan(PER_CONSTRAINT, CONSTRAINTS);
    plan(PER_LINK, 2u * CONSTRAINTS);
    plan(PER_CHUNK, (2u * CONSTRAINTS + CHUNK_GRID - 1u) / CHUNK_GRID);
}

// Grows the dispatch over the pending pairs to cover one more, so that it needs no plan of its own.
void planPending(uint slot) {
    if (slot % GROUP_SIZE == 0u) {
        atomicMax(dispatches[3u * PER_PENDING], min(slot / GROUP_SIZE + 1u, MAX_GROUPS));
        atomicMax(dispatches[3u * PER_PENDING + 1u], slot / GROUP_SIZE / MAX_GROUPS + 1u);
    }
}
