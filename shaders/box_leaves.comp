#include "solid.glsl"

void boxLeaves(uint i) {
    uint collider = readLeaves(i).collider;
    Node node = boxOf(solidOf(readColliders(collider)), collider);
    if (node.layers == 0u) {
        node = Node(vec3(HUGE), collider, vec3(-HUGE), 0u);
    }
    writeNodes(params.colliders + i, node);
}
