// Joins the trees of every bond in one pass, without locks. Whatever the order, each island's root
// ends up being its member of the least scramble.
#include "bonds.glsl"
#include "forest.glsl"
#include "scatter.glsl"

void uniteIslands(uint i) {
    uvec2 bond = bondAt(i);
    if (bond.y == NONE || !isAwakeAndDynamic(bond.x) || !isAwakeAndDynamic(bond.y)) {
        return;
    }
    uvec2 roots = uvec2(rootOf(bond.x), rootOf(bond.y));
    while (roots.x != roots.y) {
        roots = scatter(roots.x, 0u) < scatter(roots.y, 0u) ? roots : roots.yx;
        uint found = atomicCompSwap(labels[roots.y], roots.y, roots.x);
        roots.y = found == roots.y ? roots.x : rootOf(found);
    }
}
