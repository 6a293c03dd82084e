// Stage 3. Bounds each collider over every pose between the present one and the predicted one,
// x⁻ = x + h·v⁻ and q⁻ = normalize(q + (h/2)·(0, ω⁻)⊗q). Acceleration is allowed for in all
// directions, since a contact may cancel or redirect it.
#include "separation.glsl"

// How far a half space reaches along each axis. Only where its normal points along one is that not all the way.
vec3 halfSpaceExtent(vec3 normal, float turning) {
    precise vec3 tilt = (abs(normal).yzx + abs(normal).zxy) + turning;
    precise vec3 extent = min(max(tilt + tilt, -signsOf(normal)), vec3(1.0)) * PLANE_REACH;
    return extent;
}

void placeColliders(uint i) {
    Collider collider = readColliders(i);
    Pose pose = readPoses(collider.body);
    Motion motion = readMotions(collider.body);
    Rates predicted = readPredictions(collider.body);
    vec3 offset = rotate(pose.rotation, collider.offset);
    vec4 rotation = compose(pose.rotation, collider.rotation);

    // No turn moves a point further than twice its radius.
    precise float turning = max(length3(motion.angular), length3(predicted.angular)) * params.timestep;
    turning = min(turning, 2.0);
    precise float drift = length3(predicted.linear - motion.linear) * params.timestep;
    float orbit = length3(offset);
    float corner = 0.0;
    precise vec3 extent = collider.halfSize;
    if (collider.shape != SHAPE_SPHERE) {
        corner = collider.shape == SHAPE_HULL ? collider.form.z : length3(collider.halfSize);
        extent = extentOf(frameOf(rotation), collider.halfSize) + turning * corner;
        extent = min(extent, vec3(corner));
    }
    vec3 below = extent;
    vec3 above = extent;
    if (collider.shape == SHAPE_PLANE) {
        below = halfSpaceExtent(-frameOf(rotation)[1], turning);
        above = halfSpaceExtent(frameOf(rotation)[1], turning);
    }
    // A surface has no thickness that could limit how long a manifold is kept.
    vec3 halfSize = collider.shape >= SHAPE_MESH ? vec3(MAX_COORDINATE) : collider.halfSize;
    // An empty collider may name a body that has other colliders now.
    uint kind = collider.halfSize.x == 0.0 ? BODY_ABSENT : readBodies(collider.body).kind;
    precise float padding = (turning * orbit + drift) + MARGIN;
    precise float radius = orbit + corner;
    precise float sweep = turning * radius + drift;
    precise vec3 centre = pose.position + offset;
    precise vec3 travel = motion.linear * params.timestep;
    precise vec3 low = (centre - (below + padding)) + min(travel, vec3(0.0));
    precise vec3 high = (centre + (above + padding)) + max(travel, vec3(0.0));

    writePlacements(i, Placed(pose.position, collider.revision, rotation, motion.linear, turning,
                              motion.angular, radius, halfSize, collider.shape, offset, sweep));
    writeBounds(i, Bound(low, collider.body, high, kind, collider.layer, collider.mask, collider.traits & ~TRAIT_WATCHED));
}
