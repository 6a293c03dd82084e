// find_overlaps.comp, for a world or a region that is more than spheres and boxes.
#define ALL_SHAPES
#include "find_overlaps.comp"
#include "mesh_tree.glsl"
#include "parting.glsl"

// Any shape but a mesh is a tree of one leaf.
bool shapesOverlap(Region region, Region solid) {
    Convex whole = convexOf(solid.shape, solid.halfSize, solid.form, solid.data);
    precise vec3 apart = toLocal(frameOf(solid.rotation), region.position - solid.position);
    precise Duo d = Duo(whole, convexOf(region.shape, region.halfSize, region.form, region.data),
                frameOf(compose(conjugate(solid.rotation), region.rotation)), apart, 0.0);
    d.size = min(d.a.size, d.b.size);
    MeshSearch search = MeshSearch(0u, 0u, 0u, vec3(0.0), vec3(0.0));
    if (solid.shape == SHAPE_MESH) {
        search = searchAround(solid.data, rootOf(solid.data), 0u, apart, extentOf(d.axes, region.halfSize), vec3(0.0));
    }
    for (uint node = search.top; node != NONE; node = nodeAfter(node, search.top)) {
        if (solid.shape == SHAPE_MESH) {
            node = nextNear(search, node);
            if (node == NONE) {
                break;
            }
            d.a = triangleOf(whole, node);
        }
        if (separateConvex(d, TINY, 0.0).gap < TINY) {
            return true;
        }
    }
    return false;
}

void overlapAllShapes(uint i) { findOverlaps(i); }
