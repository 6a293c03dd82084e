// Starts each pair that has a mesh at the root of its tree.
#include "mesh_tree.glsl"

void rootPairs(uint i) {
    Collider a = readColliders(pairsA[i]);
    pairNodes[i] = a.shape == SHAPE_MESH ? rootOf(a.data) : 0u;
}
