#include "totals.glsl"

Total gather(uint body) {
    uint start = linkStarts[body];
    uint end = linkStarts[body + 1u];
    if (end - start <= SHORT_LIST) {
        return sumLinks(start, end);
    }
    uint size = chunkLength(end - start);
    precise Total total = NO_TOTAL;
    for (uint k = start; k + size <= end; k += size) {
        Total part = readSubtotals((k + CHUNK_GRID - 1u) / CHUNK_GRID);
        total.impulse = total.impulse + part.impulse;
        total.torque = total.torque + part.torque;
        total.weight = total.weight + part.weight;
        total.strict = total.strict + part.strict;
        total.heaviest = max(total.heaviest, part.heaviest);
    }
    return total;
}
