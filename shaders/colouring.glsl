// Constraints are coloured greedily in an order that hashes their bodies, so that one keeps its
// place from step to step. ends holds, for each link, its body if that is exclusive.

uint priorityOf(uint constraint) {
    uint h = ends[2u * constraint] * 0x9e3779b1u + ends[2u * constraint + 1u] * 0x85ebca77u;
    h = (h ^ (h >> 15)) * 0x27d4eb2fu;
    return h ^ (h >> 13);
}
