// Most pending pairs are apart, and one or two planes show it without a search.
#include "parting.glsl"
#include "pursuit.glsl"

Duo duoAt(uint i, Placed a, Placed b, Approach near) {
    Collider colliderA = readColliders(pairsA[i]);
    Collider colliderB = readColliders(pairsB[i]);
    precise Duo d = Duo(convexOf(a.shape, a.halfSize, colliderA.form, colliderA.data),
                        convexOf(b.shape, b.halfSize, colliderB.form, colliderB.data), near.axes, near.apart, 0.0);
    d.size = min(d.a.size, d.b.size);
    if (a.shape == SHAPE_MESH) {
        d.a = triangleOf(d.a, pairNodes[i]);
    }
    return d;
}

// It tries the way to B's centre, and a triangle's own plane. For a sphere, one of those is the best.
bool outOfReach(uint i) {
    Placed a = readPlacements(pairsA[i]);
    Placed b = readPlacements(pairsB[i]);
    Approach near = approachOf(a, b);
    precise Duo d = duoAt(i, a, b, near);
    precise float enough = reachOf(near) + (d.a.rounding + d.b.rounding);
    vec3 normal = headingOf(d.a, d.apart);
    bool apart = false;
    for (int k = 0; k < 2 && !apart; k++) {
        apart = dot3(normal, probeOf(d, normal).point) >= enough;
        if (a.shape != SHAPE_MESH) {
            break;
        }
        normal = triangleFacet(d.a.data, d.apart, 1.0).normal;
    }
    return apart;
}
