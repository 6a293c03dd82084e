// Makes argument.x nodes of the tree of obstacles, from node argument.y on, each around its children.
#include "swath_tree.glsl"

void joinSwaths(uint i) {
    uint node = argument.y + i;
    uint end = min(8u * node + 16u, innerSwaths() + params.obstacles);
    Swath joined = readSwaths(8u * node + 8u);
    for (uint k = 8u * node + 9u; k < end; k++) {
        Swath child = readSwaths(k);
        joined = Swath(min(joined.low, child.low), 0u, max(joined.high, child.high), max(joined.stray, child.stray));
    }
    joined.collider = 0u;
    writeSwaths(node, joined);
}
