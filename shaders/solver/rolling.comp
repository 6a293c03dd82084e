// Code generated from internal/engine/kernels/solver_rolling.go. DO NOT EDIT.
#include "common/manifolds.glsl"

// Rolling and spinning friction are angular impulses of at most μ·R·λ, where λ is the normal impulse and
// 1/R = 1/R_A + 1/R_B: model A of Ai, Chen, Rotter and Ooi (2011), solved as a constraint so that a ball comes to rest.

float rollingRadius(float radiusA, float radiusB) {
    precise float radius;
    precise float divisor = max(radiusA + radiusB, TINY);
    radius = radiusA * radiusB * inverseOf(divisor);
    if (min(radiusA, radiusB) < 0.0) {
        radius = max(max(radiusA, radiusB), 0.0);
    }
    return radius;
}

vec3 rollingTorque(Plane p, float rollU, float rollV) {
    precise vec3 result = p.first * rollU + p.second * rollV;
    return result;
}

Push withTorque(Push push, vec3 torque) {
    precise Push result = Push(push.torqueA - torque, 0.0, push.impulse, push.weight, push.torqueB + torque, 0.0);
    return result;
}

// The line between a manifold's first two points, turned by a right angle, along the tangents.
vec3 acrossLine(Manifold m) {
    precise vec3 result = vec3(m.v.x - m.v.y, m.u.y - m.u.x, 0.0);
    return result;
}

// The yield is the sum of the pair's angular responses about both tangents.
void startRolling(uint i, float yield) {
    precise Rolling rolling = Rolling(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
    Anchor anchor = readAnchors(i);
    if ((anchor.flags & FLAG_ROLLS) != 0u) {
        Substance a = readSubstances(anchor.a);
        Substance b = readSubstances(anchor.b);
        float radius = rollingRadius(anchor.firstGap.x, anchor.firstGap.y);
        uint ruleA = readColliders(anchor.a).rules;
        uint ruleB = readColliders(anchor.b).rules;
        rolling.rollU = anchor.firstGap.z;
        rolling.rollV = anchor.firstGap.w;
        // Along a line of contact the normal rows resist the other way of turning. Both together would overshoot.
        Manifold m = readManifolds(i);
        if ((anchor.flags & FLAG_POINTS) > 1u) {
            vec3 across = acrossLine(m);
            if (dot3(across, across) >= TINY_SQUARED) {
                rolling.inverseLine = snap(inverseRoot(dot3(across, across)));
            }
        }
        rolling.mass = FRICTION_GAIN * inverseOf(max(yield, TINY_SQUARED));
        rolling.mass = snap(rolling.mass);
        rolling.rollArm = radius * combined(a.rollingFriction, b.rollingFriction, ruleA, ruleB, COMBINE_GEOMETRIC);
        rolling.rollArm = snap(rolling.rollArm);
        rolling.spinArm = radius * combined(a.spinningFriction, b.spinningFriction, ruleA, ruleB, COMBINE_GEOMETRIC);
        rolling.spinArm = snap(rolling.spinArm);
    }
    writeRollings(i, rolling);
}

// Returns the rolling impulse, and the arm of the spinning friction.
void solveRolling(uint i, Manifold m, Plane p, float load, vec3 spin, out vec3 torque, out float spinArm) {
    torque = vec3(0.0);
    spinArm = 0.0;
    if (params.anyRolling != 0u) {
        precise Rolling rolling = readRollings(i);
        precise float rollU = min(max(rolling.rollU - dot3(spin, p.first) * rolling.mass, -HUGE), HUGE);
        precise float rollV = min(max(rolling.rollV - dot3(spin, p.second) * rolling.mass, -HUGE), HUGE);
        precise vec3 axis = acrossLine(m) * rolling.inverseLine;
        axis = snap(axis);
        precise float across = rollU * axis.x + rollV * axis.y;
        rollU = rollU - across * axis.x;
        rollV = rollV - across * axis.y;
        precise float size = max(rollU * rollU + rollV * rollV, TINY_SQUARED);
        precise float scale = min(rolling.rollArm * load * inverseRoot(size), 1.0);
        rolling.rollU = rollU * scale;
        rolling.rollU = snap(rolling.rollU);
        rolling.rollV = rollV * scale;
        rolling.rollV = snap(rolling.rollV);
        writeRollings(i, rolling);
        torque = rollingTorque(p, rolling.rollU, rolling.rollV);
        spinArm = rolling.spinArm;
    }
}

// Turns the motion between a manifold's bodies into that between their surfaces, for friction.
Relative conveyed(uint i, Plane p, Relative r) {
    precise vec3 linear = r.linear;
    if (params.anyRolling != 0u) {
        Rolling rolling = readRollings(i);
        linear = linear + (p.first * rolling.conveyedU + p.second * rolling.conveyedV);
    }
    return Relative(linear, r.angular);
}

// finishRolling keeps the rolling impulses for the next step. Without them a heap would creep.
void finishRolling(uint i) {
    if ((readAnchors(i).flags & FLAG_ROLLS) != 0u) {
        Anchor anchor = readAnchors(i);
        Rolling rolling = readRollings(i);
        anchor.firstGap.z = rolling.rollU;
        anchor.firstGap.w = rolling.rollV;
        writeAnchors(i, anchor);
    }
}
