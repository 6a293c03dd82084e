// The first impact of a collider on one obstacle. Its heart is always followed, and the whole of it
// if the pair is fast. Any obstacle but a mesh is a tree of one leaf.
#include "impact.glsl"
#include "mesh_tree.glsl"
#include "swath.glsl"

// The straight line that B's centre keeps near, in the frame of A.
struct Track {
    vec3 middle, reach;
    float padding;
};

Track trackOf(Chase c, Duo pair) {
    precise Duo d = pair;
    Sighting s = sight(c, 0.0, d);
    vec3 start = d.apart;
    sight(c, 1.0, d);
    precise float bulge = 0.125 * bendOf(c, s, length3(c.a.spin), length3(c.b.spin));
    precise float rounding = (greatest(abs(start)) + greatest(abs(d.apart))) * ROUNDING;
    precise Track t = Track((start + d.apart) * 0.5, (d.apart - start) * 0.5, (bulge + rounding) + CLEARANCE_SHARE * c.size);
    return t;
}

// The separating axis test of a line and a box.
bool passesBy(Track t, vec3 low, vec3 high) {
    precise vec3 extent = (high - low) * 0.5 + t.padding;
    precise vec3 apart = t.middle - (low + high) * 0.5;
    vec3 reach = abs(t.reach);
    precise vec3 along = abs(apart) - (extent + reach);
    precise vec3 across = abs(cross3(apart, t.reach)) - (extent.yzx * reach.zxy + extent.zxy * reach.yzx);
    return max(greatest(along), greatest(across)) >= TINY;
}

// Makes B the whole of its collider, and returns the radius of a ball that holds that.
float takeWhole(Collider b, precise inout Chase c, precise inout Duo d) {
    d.b = convexOf(b.shape, b.halfSize, b.form, b.data);
    c.whole = true;
    c.offsetB = b.offset;
    c.radius = b.shape == SHAPE_HULL ? b.form.z : length3(b.halfSize);
    if (b.shape == SHAPE_HULL) {
        c.cost += (readGeometry(b.data).word & 0xffffu) / 4u;
    } else if (b.shape == SHAPE_SPHERE) {
        c.radius = 0.0;
    }
    return max(c.radius, b.halfSize.x);
}

// Only a stop before the one given counts.
Stop searchPieces(Collider a, Chase c, Duo pair, Track track, Stop earlier) {
    precise Duo d = pair;
    precise Stop first = earlier;
    uint effort = 0u;
    uint top = a.shape == SHAPE_MESH ? rootOf(a.data) : 0u;
    for (uint node = top; node != NONE && (effort < GUARD_EFFORT || !c.whole); effort++) {
        vec3 low = -a.halfSize;
        vec3 high = a.halfSize;
        bool near = true;
        if (a.shape == SHAPE_MESH) {
            near = boundNode(a.data, node, low, high);
            d.a = triangleOf(pair.a, indexOf(node));
        }
        near = near && (a.shape == SHAPE_PLANE || !passesBy(track, low, high));
        if (near && depthOf(node) == 0u) {
            Stop now = impactOf(c, d, first.time, effort);
            if (now.time < first.time) {
                first = now;
            }
        }
        node = near && depthOf(node) > 0u ? firstChildOf(node) : nodeAfter(node, top);
    }
    return first;
}

// A detour starts as deep as the path before it was allowed to go, so it may go deeper.
Stop firstStop(Collider a, Collider b, bool fast) {
    float size = sizeOf(b);
    precise float sink = (SINK_SHARE * size) * (params.detouring != 0u ? 1.5 : 1.0);
    precise Chase c = Chase(restOf(courseOf(a.body), readPaths(b.body).begin), courseOf(b.body), a.offset, a.rotation, b.rotation,
                            false, heartOf(b), 0.0, size, sink, 2u, max(a.shape, b.shape) <= SHAPE_BOX);
    precise Duo d = Duo(convexOf(a.shape, a.halfSize, a.form, a.data), convexOf(SHAPE_SPHERE, vec3(0.0), vec3(0.0), 0u), mat3(1.0), vec3(0.0), size);
    d.size = min(d.a.size, size);
    precise Stop first = Stop(vec3(0.0), 0.0, 1.0, NONE);
    for (uint pass = 0u; pass <= uint(fast); pass++) {
        float radius = 0.0;
        if (pass == 1u) {
            radius = takeWhole(b, c, d);
        }
        precise Track track = trackOf(c, d);
        track.padding = track.padding + radius;
        first = searchPieces(a, c, d, track, first);
    }
    return first;
}
