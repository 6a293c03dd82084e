// Code generated from internal/engine/kernels/solver_integrate.go. DO NOT EDIT.
#include "ccd/paths.glsl"
#include "common/dynamics.glsl"
#include "common/manifolds.glsl"
#include "solver/gather.comp"

// Euler's equations, I·ω′ = −ω×Iω, by two midpoint iterations in the body's frame. The iterations
// gain a little energy at a high spin, which is taken out again. To take out rounding errors too, which go both ways, would stop a slow spin.
vec3 precess(vec4 rotation, vec3 inverseInertia, vec3 angular, float time) {
    precise vec3 inverse = inverseInertia * inverseOf(least(inverseInertia));
    vec3 inertia = vec3(inverseOf(inverse.x), inverseOf(inverse.y), inverseOf(inverse.z));
    precise vec3 product = (inertia.yzx - inertia.zxy) * inverse;
    precise vec3 rates = within(product, 1.0) * time;
    vec3 start = rotate(conjugate(rotation), angular);
    precise vec3 end = start + start.yzx * start.zxy * rates;
    precise vec3 middle = (start + end) * 0.5;
    end = start + middle.yzx * middle.zxy * rates;
    float before = weighted(start, inertia, start);
    float after = weighted(end, inertia, end);
    precise float product2 = before * uintBitsToFloat(0x3f800008u /* 1.000001 */);
    if (after > product2 && before >= TINY) {
        precise float squared = before * inverseOf(after);
        end = end * root(squared);
    }
    precise vec3 difference = end - start;
    precise vec3 result = angular + rotate(rotation, difference);
    return result;
}

// A body's spin after a share of a substep without torque.
vec3 precessed(Body body, uint locks, vec4 rotation, vec3 angular, float share) {
    uint bearings = locks >> 3;
    // Two locks make an axle, which takes all the gyroscopic torque. So does an infinite inertia.
    if (isotropic(body.inverseInertia) || least(body.inverseInertia) <= 0.0 || (bearings & (bearings - 1u)) != 0u) {
        return angular;
    }
    precise float time = share * params.substep;
    vec3 spin = precess(rotation, body.inverseInertia, angular, time);
    if (params.anyLocks != 0u) {
        spin = throughBearings(bearings, rotation, body.inverseInertia, spin);
    }
    return capped(spin, params.spinCap);
}

// A body publishes its velocity plus a share of the change it just had, which stands in for a warm-start pass.
void publish(precise inout SolverBody published, float lookAhead, Relative velocity, Relative change) {
    published.linear = velocity.linear + change.linear * lookAhead;
    published.linear = snap(capped(published.linear, MAX_SPEED));
    published.angular = velocity.angular + change.angular * lookAhead;
    published.angular = snap(capped(published.angular, params.spinCap));
}

void advance(inout Motion motion, precise inout SolverBody published, vec3 linear, vec3 angular) {
    precise vec3 angle = angular * params.substep;
    published.moved = published.moved + linear * params.substep;
    published.moved = snap(published.moved);
    published.turned = published.turned + angle;
    published.turned = snap(published.turned);
    motion.linear = snap(linear);
    motion.angular = snap(angular);
    if (greatest(abs(angle)) >= TINY) {
        motion.rotation = snap(turned(motion.rotation, angle));
    }
}

// When a great load leaves one side of a body, the warm start on its other side would throw it. So it takes none of
// that, up to the relief, and only publishes it: the manifold there then sheds its load in turn.
float withheldShare(Total total) {
    precise float share = 0.0;
    if (total.strict > 0.0) {
        vec3 impulse = within(total.impulse, HUGE);
        share = min(total.strict * inverseRoot(max(dot3(impulse, impulse), TINY_SQUARED)), 1.0);
        share = snap(share);
    }
    return share;
}

// moveBodies is stage 7: v += δ·(g + F/m) + M⁻¹Jᵀλ, and ω alike; then the body moves by δ.
void moveBodies(uint i) {
    Body body = readBodies(i);
    precise Motion motion = readMotions(i);
    if (body.kind < BODY_KINEMATIC || motion.lookAhead < 0.0) {
        return;
    }
    SolverBody published = readSolverBodies(i);
    precise vec3 linear = motion.linear;
    precise vec3 angular = motion.angular;
    if (body.kind == BODY_DYNAMIC) {
        Total total = gather(i);
        vec3 dv;
        vec3 dw;
        changeOf(i, body, motion.rotation, params.substep, total.impulse, total.torque, dv, dw);
        float lookAhead = motion.lookAhead;
        float withheld = withheldShare(total);
        if (withheld > 0.0) {
            lookAhead = max(lookAhead, withheld);
            linear = linear - dv * withheld;
            angular = angular - dw * withheld;
        }
        linear = linear + dv;
        angular = angular + dw;
        linear = linear - linear * body.linearLoss;
        linear = capped(linear, MAX_SPEED);
        angular = angular - angular * body.angularLoss;
        angular = capped(angular, params.spinCap);
        angular = precessed(body, locksIfAny(i), motion.rotation, angular, 1.0);
        motion.share = total.weight - total.strict;
        motion.share = snap(motion.share);
        publish(published, lookAhead, Relative(linear, angular), Relative(dv, dw));
    }
    advance(motion, published, linear, angular);
    writeMotions(i, motion);
    writeSolverBodies(i, published);
}

// A slow body that changes its speed steadily is not coming to rest, as a ball at the top of a slope shows.
bool isGathering(vec3 before, vec3 linear) {
    precise vec3 difference = linear - before;
    float change = snap(length3(difference));
    precise float product = 0.25 * length3(linear);
    return change > params.calmChange && change < snap(product);
}

// Only a dynamic body counts its calm. Any other has 1, which says that it has not been edited.
uint calmAfter(uint i, uint kind, Velocity before, vec3 linear, vec3 angular) {
    if (params.sleepSteps == 0u || kind != BODY_DYNAMIC) {
        return min(params.sleepSteps, 1u);
    }
    float extent = readOptions(i).extent;
    precise float speed = length3(linear) + length3(angular) * extent;
    if (extent >= HUGE || snap(speed) >= params.sleepSpeed) {
        return 0u;
    }
    return isGathering(before.linear, linear) ? before.calm : min(before.calm + 1u, params.sleepSteps);
}

bool isAtCap(vec3 velocity, float limit) {
    precise float near = limit * NEAR_CAP;
    precise float product = near * near;
    return dot3(velocity, velocity) >= product;
}

// What rounding drops from a sum: Knuth's two-sum.
vec3 lostIn(vec3 sum, vec3 a, vec3 b) {
    precise vec3 shown = sum - a;
    precise vec3 result = a - (sum - shown) + (b - shown);
    return result;
}

// commitBodies is stage 8. The substeps' movement is added to the position once, and what that rounds away is
// carried into the next step: so a slow body moves at any timestep, and far from the origin.
void commitBodies(uint i) {
    Body body = readBodies(i);
    Motion motion = readMotions(i);
    Pose start = readPoses(i);
    writePaths(i, pathFrom(start));
    if (body.kind < BODY_KINEMATIC && params.sleepSteps != 0u) {
        Velocity kept = readVelocities(i); // by a body that is disabled
        writeVelocities(i, Velocity(kept.linear, 1u, kept.angular, 0u, kept.remainder, 0u));
    }
    if (body.kind < BODY_KINEMATIC || motion.lookAhead < 0.0) {
        return;
    }
    Velocity before = readVelocities(i);
    vec3 moved = readSolverBodies(i).moved;
    precise vec3 linear = motion.linear;
    precise vec3 angular = motion.angular;
    precise vec3 reached = start.position + moved;
    vec3 position = snap(within(reached, MAX_COORDINATE));
    vec4 rotation = motion.rotation;
    vec3 remainder = snap(lostIn(reached, start.position, moved));
    uint met = before.flags & ~PLACED_BY_HAND;
    if (body.kind == BODY_KINEMATIC) {
        Input queued = readInputs(i);
        if (queued.hasTarget != 0u) {
            Pose from = startToward(start, Pose(position, rotation), queued.target);
            writePaths(i, pathFrom(from));
            position = queued.target.position;
            rotation = queued.target.rotation;
            remainder = vec3(0.0);
        }
    } else {
        if (params.anyBounce != 0u && motion.share > 0.0) {
            Total total = gather(i);
            vec3 dv;
            vec3 dw;
            reactionOf(i, body, motion.rotation, total.impulse, total.torque, dv, dw);
            linear = linear + dv;
            linear = snap(capped(linear, MAX_SPEED));
            angular = angular + dw;
            angular = snap(capped(angular, params.spinCap));
        }
        if (isAtCap(linear, MAX_SPEED)) {
            met |= CAPPED_SPEED;
        }
        if (isAtCap(angular, params.spinCap)) {
            met |= CAPPED_SPIN;
        }
        if (params.anyLoads != 0u) {
            writeInputs(i, Input(vec3(0.0), 0u, vec3(0.0), 0.0, Pose(vec3(0.0), vec4(0.0))));
        }
    }
    writePoses(i, Pose(position, rotation));
    writeVelocities(i, Velocity(linear, calmAfter(i, body.kind, before, linear, angular), angular, 0u, remainder, met));
}
