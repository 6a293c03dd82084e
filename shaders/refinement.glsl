// A pair with a mesh is replaced by a pair for each node, REFINE_LEVELS further down, that its other
// collider can reach in the step. So however many triangles a body covers, a thread finds only a few,
// and the pairs stay sorted.
#include "approach.glsl"
#include "mesh_tree.glsl"

MeshSearch searchOf(Coarse coarse) {
    Placed b = readPlacements(coarse.b);
    Approach near = approachOf(readPlacements(coarse.a), b);
    precise vec3 extent = b.shape == SHAPE_SPHERE ? b.halfSize : min(extentOf(near.axes, b.halfSize), vec3(b.radius));
    extent = extent + (MARGIN + near.sweep);
    precise vec3 travel = near.velocity * params.timestep;
    return searchAround(readColliders(coarse.a).data, coarse.node, max(depthOf(coarse.node), REFINE_LEVELS) - REFINE_LEVELS, near.apart, extent, travel);
}
