// Stage 3. Bounds each collider over every pose between the present one and the predicted one,
// x⁻ = x + h·v⁻ and q⁻ = normalize(q + (h/2)·(0, ω⁻)⊗q). Acceleration is allowed for in all
// directions, since a contact may cancel or redirect it.
#include "math.glsl"

void placeColliders(uint i) {
    Collider collider = readColliders(i);
    Pose pose = readPoses(collider.body);
    Motion motion = readMotions(collider.body);
    Velocity predicted = readPredictions(collider.body);
    vec3 offset = rotate(pose.rotation, collider.offset);
    vec4 rotation = compose(pose.rotation, collider.rotation);

    // No turn moves a point further than twice its radius.
    precise float turning = max(length3(motion.angular), length3(predicted.angular)) * params.timestep;
    turning = min(turning, 2.0);
    precise float drift = length3(predicted.linear - motion.linear) * params.timestep;
    float orbit = length3(offset);
    float corner = 0.0;
    precise vec3 extent = collider.halfSize;
    if (collider.shape == SHAPE_BOX) {
        corner = length3(collider.halfSize);
        extent = extentOf(frameOf(rotation), collider.halfSize) + turning * corner;
        extent = min(extent, vec3(corner));
    }
    extent = extent + ((turning * orbit + drift) + MARGIN);
    precise float radius = orbit + corner;
    precise float sweep = turning * radius + drift;
    precise vec3 centre = pose.position + offset;
    precise vec3 travel = motion.linear * params.timestep;
    precise vec3 low = (centre - extent) + min(travel, vec3(0.0));
    precise vec3 high = (centre + extent) + max(travel, vec3(0.0));

    writePlacements(i, Placed(pose.position, collider.revision, rotation, motion.linear, turning,
                              motion.angular, radius, collider.halfSize, collider.shape, offset, sweep));
    writeBounds(i, Bound(low, collider.body, high, readBodies(collider.body).kind, collider.layer, collider.mask));
}
