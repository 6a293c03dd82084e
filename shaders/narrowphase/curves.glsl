// Code generated from internal/engine/kernels/narrowphase_curves.go. DO NOT EDIT.
#include "common/sizes.glsl"
#include "shapes/convex.glsl"
#include "solver/following.glsl"
#include "solver/rolling.comp"

// How a pair's surfaces curve where they touch, which rolling friction and following the motion need.

struct Surface {
    float radius; // 0 at a corner or an edge, or layout.Face
    bool steady;  // its centre of curvature stays in the body as it rolls, which on a rim it does not
};

struct Surfaces {
    Surface a, b;
    bool faceted; // neither can roll, so the manifold may be kept
};

// Along is the cosine of the normal with the nearest face.
Surface facetedSurface(float along) {
    if (along > FACE_COSINE) {
        return Surface(FACE, true);
    }
    return Surface(0.0, true);
}

Surface plainSurface(bool sphere, vec3 halfSize, vec3 normal) {
    if (sphere) {
        return Surface(halfSize.x, true);
    }
    return facetedSurface(greatest(abs(normal)));
}

// The normal leads out of the shape, in its own frame. A round shape turns about its axis, so its radius reaches that.
Surface convexSurface(Convex c, vec3 normal, float along) {
    precise Surface side;
    side = facetedSurface(along);
    if ((c.shape == SHAPE_CAPSULE && along == 0.0) || (c.shape == SHAPE_CYLINDER && abs(normal.y) < NEAR_FACE)) {
        precise float rise = (c.form.y + c.form.y) * normal.y + (c.form.z - c.form.x) * dot3(radialOf(normal), normal);
        side = Surface(c.rounding + rimOf(c, vec3(1.0, 0.0, 0.0), signOf(rise)).x, true);
        if (c.shape == SHAPE_CYLINDER) {
            precise float product = LEVEL_SINE * c.form.y;
            side.steady = abs(rise) < snap(product);
        }
    } else if (c.shape == SHAPE_CYLINDER) {
        side.steady = abs(normal.y) > FACE_COSINE;
    }
    return side;
}

// Of two faces, the smaller carries the points along. The arms end halfway across the gap.
vec4 curvesOf(Surfaces sides, Placed a, Placed b, float gap) {
    precise float radiusA = sides.a.radius;
    precise float radiusB = sides.b.radius;
    if (max(radiusA, radiusB) < 0.0) {
        if (greatest(a.halfSize) < greatest(b.halfSize)) {
            radiusA = 0.0;
        } else {
            radiusB = 0.0;
        }
    }
    if (radiusA > 0.0) {
        radiusA = max(radiusA + 0.5 * gap, 0.0);
    }
    if (radiusB > 0.0) {
        radiusB = max(radiusB + 0.5 * gap, 0.0);
    }
    return vec4(snap(radiusA), snap(radiusB), 0.0, 0.0);
}

// A rider on a turntable has a manifold that barely changes, but must not be kept: it would leave along a tangent.
bool turnTogether(vec3 normal, Placed a, Placed b, float slop) {
    precise float turnA = dot3(a.angular, normal) * params.timestep;
    precise float turnB = dot3(b.angular, normal) * params.timestep;
    precise vec3 difference = b.position - a.position;
    precise float ride = abs(turnA) * greatest(abs(cross3(difference, normal)));
    ride = snap(ride);
    precise float product = 4.0 * slop;
    precise float value = abs(turnA - turnB);
    precise float product2 = SAME_TURN * abs(turnA);
    return ride > product && snap(value) < snap(product2);
}

// How far a manifold's bodies may stray before it is made afresh: a share of the thinner one, or of a broad patch.
float keepLimit(Manifold m, Placed a, Placed b) {
    float uu = dot4(m.u, m.u);
    float uv = dot4(m.u, m.v);
    float vv = dot4(m.v, m.v);
    precise float scale = max(uu + vv, TINY);
    scale = inverseOf(scale);
    precise float narrowest = 0.25 * (uu * scale * vv - uv * scale * uv);
    precise float result = KEEP_SHARE * max(min(least(a.halfSize), least(b.halfSize)), root(narrowest));
    return result;
}

// Bodies that are too thin for the timestep sink in deeply. Each new patch would then jolt them, and they would never
// rest. So they may stray by about as much as a contact gives.
float giveOf(float span) { return min(params.give, span); }

// No load presses a body in so deeply: it is trapped, as a limb between two others is. To stiffen such a contact, or to hold
// it to its side, would wind it up until it burst.
bool isTrapped(vec4 gap, Placed a, Placed b) {
    precise float sum = least(gap) + min(least(a.halfSize), least(b.halfSize)) + TRAPPED_GIVES * params.give;
    return snap(sum) < 0.0;
}

// Whether the geometry will change enough in this step to be followed. That of resting faces is not, since tall
// columns would buckle.
bool needsFollowing(Manifold m, Surfaces sides, vec4 curves, Placed a, Placed b, float slop) {
    precise vec3 turnA = a.angular * params.timestep;
    precise vec3 turnB = b.angular * params.timestep;
    GeometryDrift change = driftOf(m, curves, vec3(0.0), turnA, turnB);
    precise float most = max(greatest(abs(change.armA)), greatest(abs(change.armB)));
    if (curves.x < 0.0) {
        most = most + a.turning * greatest(abs(m.armA));
    } else if (curves.y < 0.0) {
        most = most + b.turning * greatest(abs(m.armB));
    }
    precise float sum = a.turning * a.radius + b.turning * b.radius;
    bool resting = sides.faceted && snap(sum) < snap(max(keepLimit(m, a, b), giveOf(pairSpan(a.halfSize, b.halfSize))));
    return sides.a.steady && sides.b.steady && snap(most) > slop && (!resting || turnTogether(m.normal, a, b, slop));
}

// Whether a pair with these radii has rolling or spinning friction.
bool rolls(Substance a, Substance b, vec4 curves) {
    precise float friction = (a.rollingFriction + a.spinningFriction) + (b.rollingFriction + b.spinningFriction);
    return friction > 0.0 && snap(rollingRadius(curves.x, curves.y)) > 0.0;
}

// The old manifold's rolling impulses, about the new tangents.
void inheritRolling(Plane p, uint old, out float rollU, out float rollV) {
    rollU = 0.0;
    rollV = 0.0;
    if (old != NONE && (readAnchors(old).flags & FLAG_ROLLS) != 0u) {
        Plane before = planeOf(readManifolds(old).normal);
        vec4 held = readAnchors(old).firstGap;
        vec3 torque = rollingTorque(before, held.z, held.w);
        rollU = dot3(torque, p.first);
        rollV = dot3(torque, p.second);
    }
}
