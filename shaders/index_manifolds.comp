// Notes where each collider's manifolds lie, for the next step to find them.

uint manifoldsBefore(uint pair) { return pair == 0u ? 0u : ranks[pair - 1u]; }

void indexManifolds(uint i) {
    writeOwned(i, Span(manifoldsBefore(pairStarts[i]), manifoldsBefore(pairStarts[i + 1u])));
}
