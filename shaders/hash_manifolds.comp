#include "digest.glsl"

// A manifold's key is among its words, so its place in the buffer is left out.
uvec2 digestOf(uint i) {
    uvec2 h = uvec2(0u, 3u);
    for (uint q = 0u; q < ANCHORS_QUADS; q++) h = mixQuad(h, anchorsQuad(i, q));
    for (uint q = 0u; q < MANIFOLDS_QUADS; q++) h = mixQuad(h, manifoldsQuad(i, q));
    for (uint q = 0u; q < IMPULSES_QUADS; q++) h = mixQuad(h, impulsesQuad(i, q));
    return h;
}
