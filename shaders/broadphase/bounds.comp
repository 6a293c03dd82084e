// Code generated from internal/engine/kernels/broadphase_bounds.go. DO NOT EDIT.
#include "common/sizes.glsl"
#include "common/vectors.glsl"
#include "math/rotation.glsl"

// How far a half space reaches along each axis. Only where its normal points along one is that not all the way.
vec3 halfSpaceExtent(vec3 normal, float turning) {
    precise vec3 tilt = abs(normal).yzx + abs(normal).zxy + vec3(turning);
    precise vec3 result = min(max(tilt + tilt, -signsOf(normal)), vec3(1.0)) * PLANE_REACH;
    return result;
}

// A pair's margin is that of its smaller collider, so one padded bound is enough: a static collider or a surface, which
// may be vast, allows only for rounding.
float paddingOf(Collider collider, uint kind, vec3 centre) {
    precise float padding = uintBitsToFloat(0x34800000u /* 2.3841858e-07 */) * (greatest(abs(centre)) +
            greatest(collider.halfSize));
    if (kind >= BODY_KINEMATIC && !isOneOf(collider.shape, SURFACE_SHAPES)) {
        padding = padding + MARGIN_SHARE * root(squaredSpan(collider.halfSize));
    }
    return padding;
}

// placeColliders is stage 3. It bounds each collider over every pose between the present one and the
// predicted one, x⁻ = x + h·v⁻ and q⁻ = normalize(q + (h/2)·(0, ω⁻)⊗q). Acceleration is allowed for in
// all directions, since a contact may cancel or redirect it.
void placeColliders(uint i) {
    Collider collider = readColliders(i);
    Pose pose = readPoses(collider.body);
    Motion motion = readMotions(collider.body);
    uint kind = readBodies(collider.body).kind;
    precise Rates predicted = readPredictions(collider.body);
    // A parked body has no prediction.
    if (kind != BODY_DYNAMIC || motion.lookAhead < 0.0) {
        predicted = Rates(motion.linear, motion.angular);
    }
    vec3 offset = rotate(pose.rotation, collider.offset);
    vec4 rotation = compose(pose.rotation, collider.rotation);

    // No turn moves a point further than twice its radius.
    precise float turning = min(max(length3(motion.angular), length3(predicted.angular)) * params.timestep, 2.0);
    precise vec3 difference = predicted.linear - motion.linear;
    precise float drift = length3(difference) * params.timestep;
    // A ball that is struck in this step must already have a manifold with the next in its row.
    if (collider.shape == SHAPE_SPHERE && collider.restitution > 0.0) {
        drift = drift + STRIKE_REACH * collider.halfSize.x;
    }
    float orbit = length3(offset);
    float corner = 0.0;
    precise vec3 extent = collider.halfSize;
    if (collider.shape != SHAPE_SPHERE) {
        corner = length3(collider.halfSize);
        if (collider.shape == SHAPE_HULL) {
            corner = collider.form.z;
        }
        mat3 frame = frameOf(rotation);
        extent = min(extentOf(frame, collider.halfSize) + vec3(turning * corner), vec3(corner));
    }
    vec3 below = extent;
    vec3 above = extent;
    if (collider.shape == SHAPE_PLANE) {
        mat3 frame = frameOf(rotation);
        below = halfSpaceExtent(-frame[1], turning);
        above = halfSpaceExtent(frame[1], turning);
    }
    // An empty collider may name a body that has other colliders now.
    if (collider.halfSize.x == 0.0) {
        kind = BODY_ABSENT;
    }
    precise float radius = orbit + corner;
    precise vec3 centre = pose.position + offset;
    precise vec3 travel = motion.linear * params.timestep;
    precise vec3 padding = vec3((turning * orbit + drift) + paddingOf(collider, kind, centre));

    precise float sweep = turning * radius + drift;
    writePlacements(i, Placed(pose.position, collider.revision, snap(rotation), motion.linear, snap(turning), motion.angular,
            snap(radius), placedSize(collider), collider.shape, snap(offset), snap(sweep)));
    precise vec3 low = centre - (below + padding) + min(travel, vec3(0.0));
    precise vec3 high = centre + (above + padding) + max(travel, vec3(0.0));
    writeBounds(i, Bound(snap(low), collider.body, snap(high), kind, collider.layer, collider.mask,
            collider.traits & ~TRAIT_WATCHED));
}

// tightenBounds bounds each hull by its vertices, and each capsule by its two balls. The box around it would give a heap far more pairs.
void tightenBounds(uint i) {
    Placed p = readPlacements(i);
    if (p.shape != SHAPE_HULL && p.shape != SHAPE_CAPSULE) {
        return;
    }
    uint data = readColliders(i).data;
    mat3 frame = frameOf(p.rotation);
    precise vec3 low = vec3(0.0);
    precise vec3 high = vec3(0.0);
    if (p.shape == SHAPE_CAPSULE) {
        high = abs(frame[1]) * (p.halfSize.y - p.halfSize.x) + vec3(p.halfSize.x);
        low = -high;
    } else {
        uint end = readGeometry(data).word & 0xffffu;
        for (uint k = 0u; k < end; k++) {
            vec3 point = toWorld(frame, readGeometry(data + 1u + k).vector);
            low = min(low, point);
            high = max(high, point);
        }
    }
    Bound bound = readBounds(i);
    precise vec3 centre = p.position + p.offset;
    precise vec3 travel = p.linear * params.timestep;
    precise vec3 padding = vec3(p.sweep + paddingOf(readColliders(i), bound.kind, centre));
    low = centre + (low - padding) + min(travel, vec3(0.0));
    high = centre + (high + padding) + max(travel, vec3(0.0));
    bound.low = snap(max(bound.low, low));
    bound.high = snap(min(bound.high, high));
    writeBounds(i, bound);
}
