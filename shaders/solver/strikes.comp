// Code generated from internal/engine/kernels/solver_strikes.go. DO NOT EDIT.
#include "common/dynamics.glsl"
#include "common/manifolds.glsl"
#include "solver/gather.comp"

// Two free balls bounce in the substep in which they meet, so that a blow passes down a row, one ball in each
// substep. A ball that is struck on several sides at once answers each strike i with the yield Σⱼ max(nᵢ·nⱼ, 0)/m.
// That bounds the energy, by Gershgorin's theorem, and is exact where the strikes are alike.

bool isCentredBall(Collider collider) { return collider.shape == SHAPE_SPHERE && greatest(abs(collider.offset)) == 0.0; }

// One thread walks the links of a ball and of each that it strikes.
bool canStrike(Collider collider) {
    return isCentredBall(collider) && (collider.traits & TRAIT_CONVEYOR) == 0u &&
            readBodies(collider.body).kind == BODY_DYNAMIC && linkCount(collider.body) <= SHORT_LIST;
}

uint strikesAllowed(Anchor anchor, float restitution) {
    uint count = 0u;
    if (restitution > 0.0 && (anchor.flags & FLAG_SENSORS) == 0u && canStrike(readColliders(anchor.a)) &&
            canStrike(readColliders(anchor.b))) {
        count = STRIKES_IN_STEP;
    }
    return count;
}

// A pair that is about to strike is left alone by the solver, unless that would let one pass the other's centre.
bool awaitsStrike(uint i, Manifold m, float closing) {
    bool waits = false;
    if (params.anyBounce != 0u) {
        float radius = min(dot3(m.armA, m.normal), -dot3(m.armB, m.normal));
        precise float product = closing * params.substep;
        waits = readImpactVelocities(i).strikesLeft > 0u && snap(closing) > params.bounceSpeed && snap(product) < snap(radius);
    }
    return waits;
}

// claimStrikes notes the velocity of each pair of balls that meets in this substep.
void claimStrikes(uint i) {
    ImpactVelocity impact = readImpactVelocities(i);
    if (impact.strikesLeft == 0u && impact.strike == vec3(0.0)) {
        return;
    }
    Manifold m = readManifolds(i);
    Motion a = readMotions(m.bodyA);
    Motion b = readMotions(m.bodyB);
    vec3 velocity = snap(relativeTo(m, a.linear, a.angular, b.linear, b.angular).linear);
    float closing = snap(-dot3(velocity, m.normal));
    precise vec3 difference = readSolverBodies(m.bodyB).moved - readSolverBodies(m.bodyA).moved;
    precise float gap = m.gap.x + dot3(difference, m.normal);
    // A near miss has a gap that closes just as the step ends.
    precise float travel = closing * params.substep * NEAR_CAP;
    impact.strike = vec3(0.0);
    if (impact.strikesLeft > 0u && closing > params.bounceSpeed && snap(gap) < snap(travel)) {
        impact.strike = velocity;
        impact.strikesLeft--;
    }
    writeImpactVelocities(i, impact);
}

bool isStrike(uint link) { return link < 2u * counters.manifolds && readImpactVelocities(link >> 1).strike != vec3(0.0); }

// The way that a manifold pushes the body of a link.
vec3 asReceived(uint link, vec3 v) { return (link & 1u) == 0u ? -v : v; }

// A ball's share of the yields along a strike's normal and across it.
void strikeYields(uint index, vec3 direction, vec3 arm, precise out float normal, precise out float across) {
    normal = 0.0;
    across = 0.0;
    Body body = readBodies(index);
    vec3 free = unlocked(locksIfAny(index), direction);
    precise float each = body.inverseMass + dot3(arm, arm) * greatest(body.inverseInertia);
    for (uint k = linkStarts[index]; k < linkStarts[index + 1u]; k++) {
        uint link = links[k];
        if (isStrike(link)) {
            normal = normal + max(dot3(asReceived(link, readManifolds(link >> 1).normal), free), 0.0);
            across = across + each;
        }
    }
    normal = max(normal, PIVOT_FLOOR) * body.inverseMass;
}

// The impulse on B, and its normal part. Both balls work it out, from the same words.
void strikeImpulse(uint i, Manifold m, precise out vec3 impulse, precise out float load) {
    vec3 velocity = readImpactVelocities(i).strike;
    float normalA;
    float acrossA;
    strikeYields(m.bodyA, -m.normal, m.armA, normalA, acrossA);
    float normalB;
    float acrossB;
    strikeYields(m.bodyB, m.normal, m.armB, normalB, acrossB);
    float opening = dot3(velocity, m.normal);
    precise float divisor = normalA + normalB;
    load = (1.0 + readImpactVelocities(i).restitution) * -opening * inverseOf(divisor);
    precise float divisor2 = acrossA + acrossB;
    precise vec3 drag = (velocity - m.normal * opening) * -inverseOf(divisor2);
    precise float grip = min(m.friction * load, HUGE);
    impulse = m.normal * load + capped(drag, snap(grip));
}

// strikeBodies gives a ball the impulses of this substep's strikes.
void strikeBodies(uint i) {
    if (linkCount(i) > SHORT_LIST) {
        return;
    }
    precise vec3 total = vec3(0.0);
    precise vec3 torque = vec3(0.0);
    bool struck = false;
    for (uint k = linkStarts[i]; k < linkStarts[i + 1u]; k++) {
        uint link = links[k];
        if (isStrike(link)) {
            Manifold m = readManifolds(link >> 1);
            vec3 impulse;
            float load;
            strikeImpulse(link >> 1, m, impulse, load);
            vec3 received = asReceived(link, impulse);
            vec3 arm = m.armA;
            if ((link & 1u) != 0u) {
                precise Tally tally = readTallies(link >> 1);
                tally.load = tally.load + load;
                tally.load = snap(tally.load);
                writeTallies(link >> 1, tally);
                arm = m.armB;
            }
            total = total + received;
            torque = torque + cross3(arm, received);
            struck = true;
        }
    }
    if (!struck) {
        return;
    }
    precise Motion motion = readMotions(i);
    precise SolverBody published = readSolverBodies(i);
    vec3 dv;
    vec3 dw;
    reactionOf(i, readBodies(i), motion.rotation, total, torque, dv, dw);
    motion.linear = motion.linear + dv;
    motion.linear = snap(capped(motion.linear, MAX_SPEED));
    motion.angular = motion.angular + dw;
    motion.angular = snap(capped(motion.angular, params.spinCap));
    published.linear = published.linear + dv;
    published.linear = snap(capped(published.linear, MAX_SPEED));
    published.angular = published.angular + dw;
    published.angular = snap(capped(published.angular, params.spinCap));
    writeMotions(i, motion);
    writeSolverBodies(i, published);
}
