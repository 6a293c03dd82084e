// Orders the obstacles as the queries do their colliders, but with each kind of body apart: those
// that move would soon spoil the boxes of those that do not.
#include "leaf_keys.glsl"

void keyObstacles(uint i) {
    uint collider = readObstacles(i).collider;
    Leaf leaf = leafOf(solidOf(readColliders(collider)), collider);
    writeObstacles(i, Leaf(readBounds(collider).kind << 30 | leaf.keyHigh >> 2, leaf.keyHigh << 30 | leaf.keyLow >> 2, collider));
}
