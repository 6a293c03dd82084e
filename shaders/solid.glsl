// A collider in the world as it is now, which is what queries see.
#include "math.glsl"

Region solidOf(Collider collider) {
    Pose pose = readPoses(collider.body);
    precise vec3 centre = pose.position + rotate(pose.rotation, collider.offset);
    return Region(centre, collider.layer, compose(pose.rotation, collider.rotation), collider.halfSize, collider.shape,
                  collider.form, collider.data, 0u);
}

// The box is padded, so that rounding never hides what it holds.
Node boxOf(Region solid, uint collider) {
    precise vec3 extent = solid.halfSize;
    if (solid.shape == SHAPE_PLANE) {
        extent = vec3(PLANE_REACH);
    } else if (solid.shape != SHAPE_SPHERE) {
        extent = extentOf(frameOf(solid.rotation), solid.halfSize);
    }
    extent = extent + (NODE_PADDING + greatest(abs(solid.position) + extent) * ROUNDING);
    precise vec3 low = solid.position - extent;
    precise vec3 high = solid.position + extent;
    return Node(low, collider, high, solid.mask);
}
