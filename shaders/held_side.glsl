// A thin shape that is struck can be driven more than halfway through a triangle, whose nearer side
// would then finish the job. So it goes back out on the side that it was touching.
#include "history.glsl"
#include "parting.glsl"

// 1 or -1 if in the last step the shape touched the front or the back of this face; else 0. Deep in
// a triangle that is new to it, it goes by another in the same plane.
float sideTouched(uint i, Duo d, mat3 frameA, vec3 offsetA, vec3 face, float gap) {
    if (readPlacements(pairsB[i]).turning >= 1.0) {
        return 0.0; // it may have been its other end that touched
    }
    precise float sunk = -0.25 * d.size;
    uint own = findOld(i);
    if (own != NONE && (gap < 0.0 || sum4(readImpulses(own).normal) >= TINY)) {
        float cosine = dot3(face, toLocal(frameA, readManifolds(own).normal));
        if (abs(cosine) >= 0.5 || (gap <= sunk && abs(cosine) >= LEVEL_SINE)) {
            return signOf(cosine);
        }
    }
    precise float level = 0.5 * d.size;
    if (gap > sunk) {
        return 0.0;
    }
    Span span = readOwned(pairsB[i]);
    for (uint old = span.start; old < min(span.end, params.oldManifolds) && old - span.start < SHORT_LIST; old++) {
        Manifold m = readManifolds(old);
        Anchor anchor = readAnchors(old);
        precise vec3 surface = toLocal(frameA, (m.armA - offsetA) - m.normal * (0.5 * least(m.gap)));
        precise float height = dot3(face, surface - readGeometry(d.a.data).vector);
        float cosine = dot3(face, toLocal(frameA, m.normal));
        if (anchor.a == pairsA[i] && anchor.b == pairsB[i] && abs(cosine) >= NEAR_FACE && abs(height) < level) {
            return signOf(cosine);
        }
    }
    return 0.0;
}

// Gives the triangle's normal on that side, or else on the side of the shape's centre. Returns
// whether the normal that was found had to be turned back.
bool holdSide(uint i, Duo d, mat3 frameA, vec3 offsetA, precise inout Parting found, out vec3 face) {
    face = triangleFacet(d.a.data, d.apart, 1.0).normal;
    float side = sideTouched(i, d, frameA, offsetA, face, found.gap);
    // The end of a long shape can reach round a rim, and touch the side that its centre is not on.
    if (side < 0.0 || (side == 0.0 && dot3(face, found.normal) < -NEAR_FACE)) {
        face = -face;
    }
    if (side == 0.0 || dot3(face, found.normal) > -0.5) {
        return false;
    }
    precise float gap = dot3(face, probeOf(d, face).point) - d.b.rounding;
    found = Parting(face, gap, found.onB);
    return true;
}
