// The first impact of a collider on one obstacle. Its heart is always followed, and the whole of it
// if the pair is fast. Any obstacle but a mesh is a tree of one leaf.
#include "impact.glsl"
#include "mesh_tree.glsl"
#include "swath.glsl"

// The straight line that B's centre keeps near, in the frame of A.
struct Track {
    vec3 middle, reach;
    vec3 low, high; // of a box around it, with the padding
    float padding;
};

Track trackOf(Chase c, Duo pair, float radius) {
    precise Duo d = pair;
    sight(c, 1.0, d);
    vec3 end = d.apart;
    Sighting s = sight(c, 0.0, d);
    precise float bulge = 0.125 * bendOf(c, s, length3(c.a.spin), length3(c.b.spin));
    precise float rounding = (greatest(abs(d.apart)) + greatest(abs(end))) * ROUNDING;
    precise float padding = (bulge + rounding) + (CLEARANCE_SHARE * c.size + radius);
    precise Track t = Track((d.apart + end) * 0.5, (end - d.apart) * 0.5, min(d.apart, end) - padding, max(d.apart, end) + padding, padding);
    return t;
}

// The separating axis test of a line and a box.
bool passesBy(Track t, vec3 low, vec3 high) {
    if (any(greaterThan(low, t.high)) || any(greaterThan(t.low, high))) {
        return true;
    }
    precise vec3 extent = (high - low) * 0.5 + t.padding;
    precise vec3 apart = t.middle - (low + high) * 0.5;
    vec3 reach = abs(t.reach);
    precise vec3 across = abs(cross3(apart, t.reach)) - (extent.yzx * reach.zxy + extent.zxy * reach.yzx);
    return greatest(across) >= TINY;
}

// The first piece at or after a node that the track comes near, or NONE.
uint nextPiece(Collider a, Track t, uint top, uint node, inout uint effort) {
    if (a.shape != SHAPE_MESH) {
        return a.shape != SHAPE_PLANE && passesBy(t, -a.halfSize, a.halfSize) ? NONE : node;
    }
    for (; node != NONE; effort++) {
        vec3 low, high;
        bool exists = boundNode(a.data, node, low, high);
        if (!exists || passesBy(t, low, high)) {
            node = nodeAfter(node, top);
        } else if (depthOf(node) > 0u) {
            node = firstChildOf(node);
        } else {
            break;
        }
    }
    return node;
}

uint costOf(Convex c) { return c.shape == SHAPE_HULL ? (readGeometry(c.data).word & 0xffffu) / 4u : 0u; }

// Makes B the whole of its collider, and returns the radius of a ball that holds that.
float takeWhole(Collider b, precise inout Chase c, precise inout Duo d) {
    d.b = convexOf(b.shape, b.halfSize, b.form, b.data);
    c.whole = true;
    c.offsetB = b.offset;
    c.radius = b.shape == SHAPE_HULL ? b.form.z : length3(b.halfSize);
    c.cost += costOf(d.a) + costOf(d.b);
    if (b.shape == SHAPE_SPHERE) {
        c.radius = 0.0;
    }
    return max(c.radius, b.halfSize.x);
}

// Only a stop before the one given counts.
Stop searchPieces(Collider a, Chase c, Duo pair, float radius, Stop earlier) {
    Track track = trackOf(c, pair, radius);
    precise Duo d = pair;
    precise Stop first = earlier;
    uint effort = 0u;
    uint top = a.shape == SHAPE_MESH ? rootOf(a.data) : 0u;
    for (uint node = top; node != NONE && (effort < GUARD_EFFORT || !c.whole); ) {
        node = nextPiece(a, track, top, node, effort);
        if (node != NONE) {
            if (a.shape == SHAPE_MESH) {
                d.a = triangleOf(pair.a, indexOf(node));
            }
            Stop now = impactOf(c, d, first.time, effort);
            if (now.time < first.time) {
                first = now;
            }
            node = nodeAfter(node, top);
        }
    }
    return first;
}

// A detour starts as deep as the path before it was allowed to go, so it may go deeper.
Stop firstStop(Collider a, Collider b, bool fast) {
    float size = sizeOf(b);
    precise float sink = (SINK_SHARE * size) * (params.detouring != 0u ? 1.5 : 1.0);
    precise Chase c = Chase(restOf(courseOf(a.body), readPaths(b.body).begin), courseOf(b.body), a.offset, a.rotation, b.rotation,
                            false, heartOf(b), 0.0, size, sink, 4u, max(a.shape, b.shape) <= SHAPE_BOX);
    precise Duo d = Duo(convexOf(a.shape, a.halfSize, a.form, a.data), convexOf(SHAPE_SPHERE, vec3(0.0), vec3(0.0), 0u), mat3(1.0), vec3(0.0), size);
    d.size = min(d.a.size, size);
    vec3 spin = c.b.spin;
    if (c.offsetB == vec3(0.0)) {
        c.b.spin = vec3(0.0); // it does not move such a heart
    }
    precise Stop first = Stop(vec3(0.0), 0.0, 1.0, NONE);
    for (uint pass = 0u; pass <= uint(fast); pass++) {
        float radius = 0.0;
        if (pass == 1u) {
            c.b.spin = spin;
            radius = takeWhole(b, c, d);
        }
        first = searchPieces(a, c, d, radius, first);
    }
    return first;
}
