#include "digest.glsl"

uvec2 digestOf(uint i) {
    uvec2 h = uvec2(i, 4u);
    for (uint q = 0u; q < JOINTS_QUADS; q++) h = mixQuad(h, jointsQuad(i, q));
    for (uint q = 0u; q < JOINTSTATES_QUADS; q++) h = mixQuad(h, jointStatesQuad(i, q));
    return h;
}
