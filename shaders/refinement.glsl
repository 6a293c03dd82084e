// A pair with a mesh is replaced by a pair for each node, up to REFINE_LEVELS further down, that its other
// collider can reach in the step. So however many triangles a body covers, a thread finds only a few,
// and the pairs stay sorted. The short round comes first, while they are fewest.
#include "mesh_tree.glsl"
#include "pursuit.glsl"

// A walk that tests four nodes at a time against the collider's box and ball.
struct Descent {
    MeshSearch search;
    vec3 centre;
    float squared; // the ball's radius
    uint triangles;
    uint node;    // whose children are next
    uint waiting; // four bits for each level above the lowest: its nodes that are yet to be opened
};

uint lowestBelow(uint node) { return (depthOf(node) - 1u) / REFINE_LEVELS * REFINE_LEVELS; }

Descent descentOf(Coarse coarse) {
    Placed b = readPlacements(coarse.b);
    Approach near = approachOf(readPlacements(coarse.a), b);
    precise vec3 extent = b.shape == SHAPE_SPHERE ? b.halfSize : min(extentOf(near.axes, b.halfSize), vec3(b.radius));
    precise float radius = b.shape == SHAPE_SPHERE ? b.halfSize.x : b.radius;
    extent = extent + (MARGIN + near.sweep);
    precise vec3 travel = near.velocity * params.timestep;
    uint mesh = readColliders(coarse.a).data;
    radius = radius + reachOf(near);
    radius = radius + (greatest(abs(near.apart)) + radius) * ROUNDING;
    precise float squared = radius * radius;
    return Descent(searchAround(mesh, coarse.node, lowestBelow(coarse.node), near.apart, extent, travel), near.apart, squared,
                   indexOf(readGeometry(mesh).word), coarse.node, 0u);
}

bool meetsBound(Descent d, vec3 low, vec3 high) {
    precise vec3 beyond = snap(max(max(low - d.centre, d.centre - high), vec3(0.0)));
    precise vec3 between = max(low - d.search.high, d.search.low - high);
    return greatest(between) < TINY && dot3(beyond, beyond) <= d.squared;
}

// A bit for each.
uint nearChildren(Descent d) {
    uint depth = depthOf(d.node) - 1u;
    uint first = 4u * indexOf(d.node);
    uint last = (d.triangles - 1u) >> (2u * depth);
    uint start = depth > 0u ? readGeometry(d.search.mesh + depth).word : MESH_HEADER;
    uint stride = depth > 0u ? 2u : 3u;
    uint near = 0u;
    for (uint k = 0u; k < 4u; k++) {
        uint at = d.search.mesh + start + stride * min(first + k, last);
        mat3 c = mat3(readGeometry(at).vector, readGeometry(at + 1u).vector, readGeometry(at + stride - 1u).vector);
        if (meetsBound(d, min(min(c[0], c[1]), c[2]), max(max(c[0], c[1]), c[2])) && first + k <= last) {
            near |= 1u << k;
        }
    }
    return near;
}

uint nextWaiting(inout Descent d) {
    uint next = uint(findLSB(d.waiting));
    uint depth = d.search.lowest + 1u + (next >> 2);
    d.waiting &= d.waiting - 1u;
    return depth << LEVEL_SHIFT | (indexOf(d.node) >> (2u * (depth + 1u - depthOf(d.node)))) << 2 | (next & 3u);
}

// A bit for each of the 256 nodes that a round can find. A short round starts at the root, and so at bit 0 too.
uint[8] marksBelow(Coarse coarse) {
    uint found[8] = uint[8](0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u);
    Descent d = descentOf(coarse);
    while (true) {
        uint near = nearChildren(d);
        uint above = depthOf(d.node) - 1u - d.search.lowest;
        if (above > 0u) {
            d.waiting |= near << (4u * above - 4u);
        } else {
            uint place = 4u * indexOf(d.node) & 255u;
            found[place >> 5] |= near << (place & 31u);
        }
        if (d.waiting == 0u) {
            break;
        }
        d.node = nextWaiting(d);
    }
    return found;
}
