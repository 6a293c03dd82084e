// Walks a mesh's tree, in the order of its triangles. The tree is implicit, so a walk needs no stack.
#include "math.glsl"

// A search for the nodes of one level, below top, that meet a box in the mesh's frame.
struct MeshSearch {
    uint mesh, top, lowest;
    vec3 low, high;
};

uint depthOf(uint node) { return node >> LEVEL_SHIFT; }
uint indexOf(uint node) { return node & ((1u << LEVEL_SHIFT) - 1u); }
uint rootOf(uint mesh) { return depthOf(readGeometry(mesh).word) << LEVEL_SHIFT; }
uint firstChildOf(uint node) { return (depthOf(node) - 1u) << LEVEL_SHIFT | 4u * indexOf(node); }

// Up past every last child, then across; NONE once that leaves top.
uint nodeAfter(uint node, uint top) {
    uint rise = uint(findLSB(~indexOf(node))) / 2u;
    return depthOf(node) + rise >= depthOf(top) ? NONE : (depthOf(node) + rise) << LEVEL_SHIFT | ((indexOf(node) >> (2u * rise)) + 1u);
}

// Returns false for a node past the last triangle.
bool boundNode(uint mesh, uint node, out vec3 low, out vec3 high) {
    uint depth = depthOf(node);
    uint index = indexOf(node);
    bool exists = index << (2u * depth) < indexOf(readGeometry(mesh).word);
    low = vec3(0.0);
    high = vec3(0.0);
    if (exists && depth > 0u) {
        uint at = mesh + readGeometry(mesh + depth).word + 2u * index;
        low = readGeometry(at).vector;
        high = readGeometry(at + 1u).vector;
    } else if (exists) {
        uint at = mesh + MESH_HEADER + 3u * index;
        mat3 c = mat3(readGeometry(at).vector, readGeometry(at + 1u).vector, readGeometry(at + 2u).vector);
        low = min(min(c[0], c[1]), c[2]);
        high = max(max(c[0], c[1]), c[2]);
    }
    return exists;
}

MeshSearch searchAround(uint mesh, uint top, uint lowest, vec3 centre, vec3 extent, vec3 travel) {
    precise vec3 padded = extent + greatest(abs(centre) + extent) * ROUNDING;
    precise vec3 low = (centre - padded) + min(travel, vec3(0.0));
    precise vec3 high = (centre + padded) + max(travel, vec3(0.0));
    return MeshSearch(mesh, top, lowest, snap(low), snap(high));
}

// The first result at or after a node, or NONE.
uint nextNear(MeshSearch search, uint node) {
    while (node != NONE) {
        vec3 low, high;
        bool exists = boundNode(search.mesh, node, low, high);
        if (!exists || any(greaterThan(low, search.high)) || any(greaterThan(search.low, high))) {
            node = nodeAfter(node, search.top);
        } else if (depthOf(node) == search.lowest) {
            break;
        } else {
            node = firstChildOf(node);
        }
    }
    return node;
}
