// Sums the chunks of long lists, so that a tray under thousands of bodies is not one thread's loop.
// Thread i looks at link i·CHUNK_GRID; the first to land in a chunk sums it.
#include "totals.glsl"

uint bodyOfLink(uint link) {
    uint low = 0u;
    uint high = params.bodies;
    while (low < high) {
        uint middle = (low + high) >> 1;
        if (linkStarts[middle + 1u] <= link) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    return low;
}

Total sumChunk(uint link) {
    if (link >= linkStarts[params.bodies]) {
        return NO_TOTAL;
    }
    uint body = bodyOfLink(link);
    uint start = linkStarts[body];
    uint end = linkStarts[body + 1u];
    uint size = chunkLength(end - start);
    uint first = link - (link - start) % size;
    if (end - start <= SHORT_LIST || link - first >= CHUNK_GRID || first + size > end) {
        return NO_TOTAL;
    }
    return sumLinks(first, first + 2u * size > end ? end : first + size);
}

void sumChunks(uint i) { writeSubtotals(i, sumChunk(i * CHUNK_GRID)); }
