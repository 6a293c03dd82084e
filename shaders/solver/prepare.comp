// Code generated from internal/engine/kernels/solver_prepare.go. DO NOT EDIT.
#include "common/rounding.glsl"
#include "common/vectors.glsl"
#include "solver/rolling.comp"
#include "solver/strikes.comp"

// An idle manifold claims little, or it would soften those that carry the load.
float inverseWeightOf(Body a, Body b, uint flags) {
    precise float inverse;
    inverse = max(a.inverseMass, b.inverseMass);
    if ((flags & FLAG_IDLE) != 0u) {
        inverse = inverse * IDLE_SPLIT;
    }
    return inverse;
}

// A manifold leaves its bodies last step's push, and a claim on their mass whose weight is the lighter body's mass.
Push firstPushOf(Anchor anchor, Manifold m, Impulse impulse) {
    float weight = inverseOf(max(inverseWeightOf(readBodies(m.bodyA), readBodies(m.bodyB), anchor.flags), TINY));
    if ((anchor.flags & FLAG_IMPACT) != 0u) {
        weight = -weight;
    }
    Plane p = planeOf(m.normal);
    precise Push push = pushOf(m, p, pressureOf(m, impulse.normal), impulse, weight);
    if ((anchor.flags & FLAG_ROLLS) != 0u) {
        push = withTorque(push, rollingTorque(p, anchor.firstGap.z, anchor.firstGap.w));
    }
    return roundedPush(push);
}

void adopt(uint row, Contact contact) {
    writeAnchors(row, contact.anchor);
    writeManifolds(row, contact.manifold);
    writeImpulses(row, contact.impulse);
}

// adoptManifolds replaces the old manifolds with the new, now that the step is sure to fit.
void adoptManifolds(uint i) {
    if (verdicts[i] == PAIR_APART) {
        return;
    }
    Contact contact = readContacts(i);
    uint row = ranks[i] - 1u;
    adopt(row, contact);
    writePushes(row, firstPushOf(contact.anchor, contact.manifold, contact.impulse));
}

// startBodies splits each body's mass among its constraints by weight (Tonge, Benevolenski and Voroshilov,
// 2012). With several, it may be over-corrected by a limited gain g, though never by impacts together, and
// its look-ahead is then 1/g³.
void startBodies(uint i) {
    Body body = readBodies(i);
    precise Motion motion = readMotions(i);
    precise SolverBody published = SolverBody(motion.linear, motion.angular, readVelocities(i).remainder, vec3(0.0));
    if (body.kind == BODY_DYNAMIC && motion.lookAhead >= 0.0) {
        Total total = gather(i);
        precise float inverseGain = 1.0;
        if (total.weight >= TINY) {
            inverseGain = max(max(total.heaviest, total.strict) * inverseOf(total.weight), params.inverseMaxGain);
        }
        motion.lookAhead = inverseGain * inverseGain * inverseGain;
        motion.lookAhead = snap(motion.lookAhead);
        motion.share = total.weight * inverseGain;
        motion.share = snap(motion.share);
        vec3 dv;
        vec3 dw;
        changeOf(i, body, motion.rotation, params.substep, total.impulse, total.torque, dv, dw);
        published.linear = motion.linear + dv * motion.lookAhead;
        published.linear = snap(capped(published.linear, MAX_SPEED));
        published.angular = motion.angular + dw * motion.lookAhead;
        published.angular = snap(capped(published.angular, params.spinCap));
        writeMotions(i, motion);
    }
    writeSolverBodies(i, published);
}

// What one body adds to K, and to the like sums for friction.
struct Response {
    vec3 linear;    // the terms in 1, u and v
    vec3 quadratic; // the terms in u·u, u·v and v·v
    float drag, twist;
    bool alone;    // nothing else pushes the body
    bool enmeshed; // several others do, as in a wall
};

Response responseOf(uint index, Body body, float inverseWeight, Plane p, vec3 worldArm) {
    if (body.kind != BODY_DYNAMIC) {
        return Response(vec3(0.0), vec3(0.0), 0.0, 0.0, true, false);
    }
    Motion motion = readMotions(index);
    precise float split = motion.share * inverseWeight;
    precise float mass = body.inverseMass * split;
    precise vec3 inertia = body.inverseInertia * split;
    mat3 frame = frameOf(motion.rotation);
    vec3 arm = toLocal(frame, worldArm);
    vec3 normal = toLocal(frame, p.normal);
    vec3 first = toLocal(frame, p.first);
    vec3 second = toLocal(frame, p.second);
    vec3 c = cross3(arm, normal);
    vec3 c1 = cross3(arm, first);
    vec3 c2 = cross3(arm, second);
    precise float aloneSplit = ALONE_SPLIT * motion.lookAhead;
    precise Response result = Response(vec3(mass + weighted(c, inertia, c), -weighted(c, inertia, second),
            weighted(c, inertia, first)), vec3(weighted(second, inertia, second), -weighted(second, inertia, first),
            weighted(first, inertia, first)), mass + 0.5 * (weighted(c1, inertia, c1) + weighted(c2, inertia, c2)),
            weighted(normal, inertia, normal), split < aloneSplit, snap(split) > ENMESHED_SPLIT);
    return result;
}

vec4 pointMasses(Manifold m, vec3 linear, vec3 quadratic) {
    vec4 present = mix(vec4(0.0), vec4(1.0), lessThan(m.gap, vec4(ABSENT_GAP)));
    precise vec4 masses = vec4(0.0);
    vec4 u = m.u;
    vec4 v = m.v;
    for (int k = 0; k < 4; k++) {
        float exists = present[k];
        precise float one = linear.x + (linear.y * u[k] + linear.z * v[k]);
        precise float byU = linear.y + (quadratic.x * u[k] + quadratic.y * v[k]);
        precise float byV = linear.z + (quadratic.y * u[k] + quadratic.z * v[k]);
        precise vec4 row = m.u * byU + m.v * byV + one;
        masses[k] = exists * inverseOf(max(dot4(abs(row), present), linear.x));
    }
    return masses;
}

// Shedding makes up for masses that correct only a share of a velocity. For a pair on its own that
// share is known, and to shed more would let go of a fast body before it has stopped.
float releaseOf(Response a, Response b, vec4 masses) {
    if (!a.alone || !b.alone) {
        return RELEASE_GAIN;
    }
    precise float corrected = sum4(masses) * (a.linear.x + b.linear.x);
    precise float result = min(max(inverseOf(max(corrected, TINY)) - 1.0, 0.0), RELEASE_GAIN);
    return result;
}

// 1/ρ², for the least radius of gyration ρ. It is 0 for a body that cannot turn.
float finenessOf(Body body) {
    precise float result = greatest(body.inverseInertia) * inverseOf(max(body.inverseMass, TINY));
    return result;
}

// Overlaps part at about the speed of a fall by a tenth of the smaller body, so that they do not explode.
float pushSpeedOf(Body a, Body b) {
    precise float speed;
    float fineness = max(finenessOf(a), finenessOf(b));
    speed = params.pushScale * inverseRoot(max(fineness, TINY));
    speed = root(speed);
    if (fineness < TINY) {
        speed = params.pushSpeed;
    }
    return speed;
}

// weighManifolds gives each point the mass 1/Σⱼ|Kᵢⱼ| over its manifold's points, with K = J·M⁻¹·Jᵀ for the
// split masses. Row i turns a body about c + vᵢ·t₁ − uᵢ·t₂, where c = arm×n, so K is a quadratic form in (u, v).
void weighManifolds(uint i) {
    Manifold m = readManifolds(i);
    Plane p = planeOf(m.normal);
    Body bodyA = readBodies(m.bodyA);
    Body bodyB = readBodies(m.bodyB);
    uint flags = readAnchors(i).flags;
    float inverseWeight = inverseWeightOf(bodyA, bodyB, flags);
    Response a = responseOf(m.bodyA, bodyA, inverseWeight, p, m.armA);
    Response b = responseOf(m.bodyB, bodyB, inverseWeight, p, m.armB);
    precise vec3 linear = a.linear + b.linear;
    precise vec3 quadratic = a.quadratic + b.quadratic;
    vec4 normal = pointMasses(m, linear, quadratic);
    precise Mass mass = Mass(normal, 0.0, 0.0, pushSpeedOf(bodyA, bodyB), releaseOf(a, b, normal));
    precise float drag = a.drag + b.drag;
    precise float twist = max(a.twist + b.twist, TINY_SQUARED);
    mass.drag = FRICTION_GAIN * inverseOf(drag);
    mass.twist = FRICTION_GAIN * inverseOf(twist);
    if (params.anyBounce != 0u) {
        Anchor anchor = readAnchors(i);
        Collider colliderA = readColliders(anchor.a);
        Collider colliderB = readColliders(anchor.b);
        float restitution = snap(combined(colliderA.restitution, colliderB.restitution, colliderA.rules >> 8,
                colliderB.rules >> 8, COMBINE_MAXIMUM));
        writeImpactVelocities(i, ImpactVelocity(vec3(0.0), restitution, vec3(0.0), strikesAllowed(anchor, restitution)));
    }
    if (params.anyRolling != 0u) {
        precise float yield = (a.quadratic.x + a.quadratic.z) + (b.quadratic.x + b.quadratic.z);
        startRolling(i, yield);
    }
    if (params.solver == SOLVER_JACOBI && a.enmeshed && b.enmeshed) {
        mass.drag = -mass.drag;
    }
    if ((flags & FLAG_AGED) != 0u) {
        mass.twist = -mass.twist;
    }
    if ((flags & FLAG_FOLLOWS) != 0u) {
        mass.pushSpeed = -mass.pushSpeed;
    }
    // Without mass, a sensor's manifold gives no impulse.
    if ((flags & FLAG_SENSORS) != 0u) {
        mass = Mass(vec4(0.0), 0.0, 0.0, 0.0, 0.0);
    }
    writeMasses(i, roundedMass(mass));
    if (params.tallying != 0u) {
        writeTallies(i, Tally(0.0, 0.0, 0.0, 0.0));
    }
}
