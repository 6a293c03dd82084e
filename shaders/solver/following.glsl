// Code generated from internal/engine/kernels/solver_following.go. DO NOT EDIT.
#include "common/manifolds.glsl"

// A manifold is made once a step. Where its bodies turn, its normal and arms follow them through the substeps, to
// first order. With θ a body's turn, r its radius of curvature and c = arm ∓ r·n the centre of that:
//
//     Δn = θ×n         of the side whose face gives the normal, or 0 without one
//     Δarm = θ×c ± r·Δn
//
// A face has no such centre. Its arm ends where the other's does.

struct GeometryDrift {
    vec3 normal, armA, armB;
};

// The masses were found for the first arms, so those may not change much.
vec3 driftWithin(vec3 change, vec3 arm) {
    precise float limit = MOST_DRIFT * greatest(abs(arm));
    return within(change, limit);
}

GeometryDrift driftOf(Manifold m, vec4 curves, vec3 slide, vec3 turnA, vec3 turnB) {
    vec3 tilt = vec3(0.0);
    if (curves.x < 0.0) {
        tilt = turnA;
    } else if (curves.y < 0.0) {
        tilt = turnB;
    }
    vec3 normal = within(cross3(tilt, m.normal), MOST_DRIFT);
    float radiusA = max(curves.x, 0.0);
    float radiusB = max(curves.y, 0.0);
    precise vec3 difference = m.armA - m.normal * radiusA;
    precise vec3 armA = cross3(turnA, difference) + normal * radiusA;
    precise vec3 sum = m.armB + m.normal * radiusB;
    precise vec3 armB = cross3(turnB, sum) - normal * radiusB;
    if (curves.x < 0.0) {
        armA = armB + slide;
    } else if (curves.y < 0.0) {
        armB = armA - slide;
    }
    return GeometryDrift(normal, driftWithin(armA, m.armA), driftWithin(armB, m.armB));
}

void applyDrift(precise inout Manifold m, precise inout Plane p, GeometryDrift change) {
    vec3 normal = change.normal;
    p.first = p.first - p.normal * dot3(normal, p.first);
    p.second = p.second - p.normal * dot3(normal, p.second);
    p.normal = p.normal + normal;
    m.normal = p.normal;
    m.armA = m.armA + change.armA;
    m.armB = m.armB + change.armB;
}

// How the gaps have changed: at the point (u, v), by lift + v·roll − u·pitch.
struct GapChange {
    float lift, roll, pitch;
};

GapChange changeAlong(Plane p, float lift, vec3 turn) { return GapChange(lift, dot3(turn, p.first), dot3(turn, p.second)); }

vec4 gapsWith(Manifold m, GapChange change) {
    precise vec4 result = m.gap + (m.v * change.roll - m.u * change.pitch + change.lift);
    return result;
}

GapChange changeSoFar(Manifold m, Plane p, SolverBody a, SolverBody b) {
    Relative moved = relativeTo(m, a.moved, a.turned, b.moved, b.turned);
    return changeAlong(p, dot3(moved.linear, p.normal), moved.angular);
}

// To first order, the tangents turn only out of the plane.
GapChange changeMidway(Manifold m, Plane p, GeometryDrift drift, SolverBody a, SolverBody b) {
    precise vec3 tilt = drift.normal * 0.5;
    precise vec3 turn = b.turned - a.turned;
    precise vec3 sum = m.armB + drift.armB * 0.5;
    precise vec3 sum2 = m.armA + drift.armA * 0.5;
    precise vec3 moved = b.moved + cross3(b.turned, sum) - (a.moved + cross3(a.turned, sum2));
    precise vec3 sum3 = p.normal + tilt;
    precise vec3 difference = turn - tilt * dot3(turn, p.normal);
    return changeAlong(p, dot3(moved, sum3), difference);
}

// Returns the present gaps, and leaves a manifold that follows the motion as it will be halfway through this substep.
// The gaps have changed at the rates of halfway to the present. Both midpoints make the error of second order.
vec4 follow(uint i, bool follows, inout Manifold m, inout Plane p, SolverBody a, SolverBody b) {
    precise GapChange change = GapChange(0.0, 0.0, 0.0);
    if (follows) {
        vec4 curves = readAnchors(i).firstGap;
        precise vec3 slide = b.moved - a.moved;
        precise float ahead = 0.5 * params.substep;
        change = changeMidway(m, p, driftOf(m, curves, slide, a.turned, b.turned), a, b);
        slide = slide + (b.linear - a.linear) * ahead;
        precise vec3 turnA = a.turned + a.angular * ahead;
        precise vec3 turnB = b.turned + b.angular * ahead;
        applyDrift(m, p, driftOf(m, curves, slide, turnA, turnB));
    } else {
        change = changeSoFar(m, p, a, b);
    }
    Manifold stored = readManifolds(i); // a GPU then unpacks these only now, which spares registers
    m.u = stored.u;
    m.v = stored.v;
    m.gap = stored.gap;
    m.friction = stored.friction;
    return gapsWith(m, change);
}
