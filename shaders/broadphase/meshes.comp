// Code generated from internal/engine/kernels/broadphase_meshes.go. DO NOT EDIT.
#include "narrowphase/keep.comp"
#include "shapes/mesh_bvh.glsl"

// A pair with a mesh is replaced by a pair for each node, up to REFINE_LEVELS further down, that its other
// collider can reach in the step. So however many triangles a body covers, a thread finds only a few,
// and the pairs stay sorted. The short round comes first, while they are fewest.

// A walk that tests four nodes at a time against the collider's box and ball.
struct Descent {
    MeshSearch search;
    vec3 centre;
    float radius;
    uint triangles;
    uint node;    // whose children are next
    uint waiting; // four bits for each level above the lowest: its nodes that are yet to be opened
};

uint lowestBelow(uint node) { return (depthOf(node) - 1u) / REFINE_LEVELS * REFINE_LEVELS; }

Descent descentOf(Coarse coarse) {
    Placed b = readPlacements(coarse.b);
    Approach near = approachOf(readPlacements(coarse.a), b);
    vec3 extent = b.halfSize;
    precise float radius = b.halfSize.x;
    if (b.shape != SHAPE_SPHERE) {
        extent = min(extentOf(near.axes, b.halfSize), vec3(b.radius));
        radius = b.radius;
    }
    uint mesh = readColliders(coarse.a).data;
    uint lowest = lowestBelow(coarse.node);
    precise vec3 sum = extent + vec3(near.margin + near.sweep);
    precise vec3 travel = near.velocity * params.timestep;
    MeshSearch search = searchAround(mesh, coarse.node, lowest, near.apart, sum, travel);
    radius = radius + reachOf(near);
    radius = radius + (greatest(abs(near.apart)) + radius) * ROUNDING;
    return Descent(search, near.apart, radius, indexOf(readGeometry(mesh).word), coarse.node, 0u);
}

bool meetsBound(Descent d, vec3 low, vec3 high) {
    precise vec3 beyond = max(max(low - d.centre, d.centre - high), vec3(0.0));
    beyond = snap(beyond);
    precise vec3 between = max(low - d.search.high, d.search.low - high);
    precise float product = d.radius * d.radius;
    return greatest(between) < TINY && dot3(beyond, beyond) <= product;
}

// Whether the ball stays clear of a triangle's plane, or of the circle that it cuts from that, of one edge. Rounding can
// turn the normal of a sliver too far to tell.
bool missesTriangle(Descent d, vec3 a, vec3 b, vec3 c) {
    vec3 corners[3] = vec3[3](a, b, c);
    precise vec3 area = b - a;
    precise vec3 difference = c - a;
    area = cross3(area, difference);
    vec3 normal = unitOr(area, vec3(0.0));
    precise vec3 value = max(abs(b - a), abs(c - a));
    float longest = greatest(value);
    precise vec3 difference2 = d.centre - a;
    float height = dot3(normal, difference2);
    precise float radius = d.radius + SLIVER_ROUNDING * longest;
    precise float circle = radius * radius - height * height;
    precise float excess = -circle;
    for (int k = 0; k < 3; k++) {
        precise vec3 edge = corners[(k + 1) % 3] - corners[k];
        precise vec3 difference3 = d.centre - corners[k];
        float beyond = max(dot3(cross3(edge, normal), difference3), 0.0);
        excess = max(excess, beyond * beyond - circle * dot3(edge, edge));
    }
    precise float least = SLIVER_SHARE * (longest * longest);
    return excess >= TINY_SQUARED && dot3(normal, area) > least;
}

uint nearCells(Descent d) {
    uint near = 0u;
    Field g = fieldAt(d.search.mesh);
    uint depth = depthOf(d.node) - 1u;
    uint first = 4u * indexOf(d.node);
    for (uint k = 0u; k < 4u; k++) {
        vec3 low;
        vec3 high;
        bool exists;
        boundCells(g, depth, first + k, low, high, exists);
        if (depth == 0u) {
            vec3 c[3] = fieldCorners(g, first + k);
            low.y = min(min(c[0].y, c[1].y), c[2].y);
            high.y = max(max(c[0].y, c[1].y), c[2].y);
            exists = exists && !missesTriangle(d, c[0], c[1], c[2]);
        }
        if (meetsBound(d, low, high) && exists) {
            near |= 1u << k;
        }
    }
    return near;
}

// A bit for each.
uint nearChildren(Descent d) {
    uint near = 0u;
    if (isField(d.search.mesh)) {
        return nearCells(d);
    }
    uint depth = depthOf(d.node) - 1u;
    uint first = 4u * indexOf(d.node);
    uint last = (d.triangles - 1u) >> (2u * depth);
    uint start = MESH_HEADER;
    uint stride = 3u;
    if (depth > 0u) {
        start = readGeometry(d.search.mesh + depth).word;
        stride = 2u;
    }
    for (uint k = 0u; k < 4u; k++) {
        uint at = d.search.mesh + start + stride * min(first + k, last);
        vec3 low = readGeometry(at).vector;
        vec3 high = readGeometry(at + 1u).vector;
        bool exists = first + k <= last;
        if (depth == 0u) {
            vec3 third = readGeometry(at + 2u).vector;
            exists = exists && !missesTriangle(d, low, high, third);
            vec3 newLow = min(min(low, high), third);
            high = max(max(low, high), third);
            low = newLow;
        }
        if (meetsBound(d, low, high) && exists) {
            near |= 1u << k;
        }
    }
    return near;
}

uint nextWaiting(inout Descent d) {
    uint next = uint(trailingZeros(d.waiting));
    uint depth = d.search.lowest + 1u + (next >> 2);
    d.waiting &= d.waiting - 1u;
    return (depth << LEVEL_SHIFT) | ((indexOf(d.node) >> (2u * (depth + 1u - depthOf(d.node)))) << 2) | (next & 3u);
}

// A short round starts at the root, and so at bit 0 too.
uint[8] marksBelow(Coarse coarse) {
    uint found[8] = uint[8](0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u);
    Descent d = descentOf(coarse);
    while (true) {
        uint near = nearChildren(d);
        uint above = depthOf(d.node) - 1u - d.search.lowest;
        if (above > 0u) {
            d.waiting |= near << (4u * above - 4u);
        } else {
            uint place = (4u * indexOf(d.node)) & 255u;
            found[place >> 5] |= near << (place & 31u);
        }
        if (d.waiting == 0u) {
            return found;
        }
        d.node = nextWaiting(d);
    }
}

Coarse coarsePairAt(uint i) { return Coarse(pairsA[i], pairsB[i], pairNodes[i]); }

// setAside saves a pair from being overwritten, and returns whether it has nodes below it.
bool setAside(uint i) {
    if (i == 0u) {
        counters.coarse = counters.pairs;
    }
    writeCoarsePairs(i, coarsePairAt(i));
    return depthOf(pairNodes[i]) > 0u;
}

// countOf counts the marks.
uint countOf(uint found[8]) {
    uint count = 0u;
    for (int k = 0; k < 8; k++) {
        uint word = found[k];
        count += uint(bitCount(word));
    }
    return count;
}

// isCalm holds for the node of a calm pair.
bool isCalm(uint node) { return (node & CALM_NODE) != 0u; }

// countCalm counts the pairs that replace a calm one.
uint countCalm(Coarse coarse) {
    if (lowestBelow(coarse.node) > 0u) {
        return 1u;
    }
    uint first = coarse.node & (CALM_NODE - 1u);
    uint end = first;
    uint last = min(readOwned(coarse.b).end, params.oldManifolds);
    uint triangles = indexOf(readGeometry(readColliders(coarse.a).data).word); // a snapshot may name any
    while (end < last && readAnchors(end).a == coarse.a && readAnchors(end).triangle < triangles) {
        end++;
    }
    return end - first;
}

// countOffspring sets each pair aside, and counts those that will replace it.
void countOffspring(uint i) {
    uint count = 1u;
    if (setAside(i)) {
        Coarse coarse = coarsePairAt(i);
        if (isCalm(coarse.node)) {
            count = countCalm(coarse);
        } else {
            uint found[8] = marksBelow(coarse);
            count = countOf(found);
        }
    }
    offspring[i] = count;
}

uint offspringBefore(uint i) { return i == 0u ? 0u : offspring[i - 1u]; }

// listOffspring writes a pair for each mark.
void listOffspring(uint i, Coarse coarse, uint found[8]) {
    uint pair = offspringBefore(i);
    uint lowest = lowestBelow(coarse.node);
    uint first = (lowest << LEVEL_SHIFT) | (indexOf(coarse.node) << (2u * (depthOf(coarse.node) - lowest)));
    for (int k = 0; k < 8; k++) {
        uint word = found[k];
        for (; word != 0u; word &= word - 1u) {
            pairsA[pair] = coarse.a;
            pairsB[pair] = coarse.b;
            pairNodes[pair] = first + uint(32 * k + trailingZeros(word));
            pair++;
        }
    }
}

// descends holds for a node that has others below it.
bool descends(uint node) { return depthOf(node) > 0u && !isCalm(node); }

void listCalm(uint i, Coarse coarse) {
    uint start = offspringBefore(i);
    uint first = coarse.node & (CALM_NODE - 1u);
    for (uint pair = start; pair < offspring[i]; pair++) {
        uint node = coarse.node - (REFINE_LEVELS << LEVEL_SHIFT);
        if (depthOf(node) == 0u) {
            node = readAnchors(first + (pair - start)).triangle;
        }
        pairsA[pair] = coarse.a;
        pairsB[pair] = coarse.b;
        pairNodes[pair] = node;
    }
}

// refinePairs writes the pairs that countOffspring counted, now that they have their places.
void refinePairs(uint i) {
    Coarse coarse = readCoarsePairs(i);
    if (descends(coarse.node)) {
        uint found[8] = marksBelow(coarse);
        listOffspring(i, coarse, found);
    } else if (isCalm(coarse.node)) {
        listCalm(i, coarse);
    } else {
        uint pair = offspringBefore(i);
        pairsA[pair] = coarse.a;
        pairsB[pair] = coarse.b;
        pairNodes[pair] = coarse.node;
    }
}

// A collider that lies calm on a mesh needs no pair but those of its manifolds; see findKin. So it descends no tree. Its
// node has CALM_NODE and the index of the first of them, and a depth that runs out in the last round.

// It is None for a collider that has more manifolds than one thread should list. A level is mostly added first, so
// the search starts at the front.
uint leadingManifold(uint a, uint b) {
    Span span = readOwned(b);
    uint first = span.start;
    uint end = min(span.end, params.oldManifolds);
    if (end > first + SHORT_LIST) {
        end = first;
    }
    while (first < end && readAnchors(first).a < a) {
        first++;
    }
    if (first >= end || readAnchors(first).a != a || readAnchors(first).b != b) {
        first = NONE;
    }
    return first;
}

// rootPairs starts each pair that has a mesh at the root of its tree, unless it is calm.
void rootPairs(uint i) {
    uint a = pairsA[i];
    uint b = pairsB[i];
    uint node = 0u;
    Collider mesh = readColliders(a);
    if (mesh.shape == SHAPE_MESH) {
        node = rootOf(mesh.data);
        uint first = leadingManifold(a, b);
        Renewal unused;
        if (first < CALM_NODE && keepKin(first | LEADING | BORROWED, unused) == PAIR_APART) {
            node = ((params.refinements * REFINE_LEVELS) << LEVEL_SHIFT) | CALM_NODE | first;
        }
    }
    pairNodes[i] = node;
}
