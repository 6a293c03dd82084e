#include "digest.glsl"

uvec2 digestOf(uint i) {
    uvec2 h = uvec2(i, 2u);
    for (uint q = 0u; q + 1u < COLLIDERS_QUADS; q++) h = mixQuad(h, collidersQuad(i, q));
    // Peers may watch different bodies, and still agree.
    Collider collider = readColliders(i);
    return mixQuad(h, uvec4(collider.layer, collider.mask, collider.generation, 0u));
}
