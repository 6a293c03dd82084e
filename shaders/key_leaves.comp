// Keys every collider for the tree of the queries. Those that no query can see go last.
#include "leaf_keys.glsl"

void keyLeaves(uint i) {
    Region solid = solidOf(readColliders(i));
    if (solid.mask == 0u) {
        writeLeaves(i, Leaf(NONE, NONE, i));
        return;
    }
    writeLeaves(i, leafOf(solid, i));
}
