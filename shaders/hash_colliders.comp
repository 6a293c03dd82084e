#include "digest.glsl"

uvec2 digestOf(uint i) {
    uvec2 h = uvec2(i, 2u);
    for (uint q = 0u; q + 2u < COLLIDERS_QUADS; q++) h = mixQuad(h, collidersQuad(i, q));
    // Peers may watch different bodies, and store shapes in different places, and still agree.
    Collider collider = readColliders(i);
    h = mixQuad(h, uvec4(collider.layer, collider.mask, collider.generation, collider.traits & ~TRAIT_WATCHED));
    return collider.shape > SHAPE_BOX ? mixQuad(h, uvec4(floatBitsToUint(collider.form), 0u)) : h;
}
