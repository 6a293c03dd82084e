// Code generated from internal/engine/kernels/solver_gauss_seidel.go. DO NOT EDIT.
#include "solver/contacts.comp"

// Under Gauss–Seidel a constraint has a body to itself, unless that has too many to colour.

// isExclusive reports whether a body has few enough constraints to colour.
bool isExclusive(uint body) { return body != NONE && linkCount(body) > 0u && linkCount(body) <= MOST_COLOURED; }

// A crowded body shares its mass by weight, as under Jacobi. In equal shares, the one constraint
// that carries it would hardly hold. So does a jointed one: a sweep that knows nothing of its tree would make that flutter.
bool sharesMass(uint body) { return linkCount(body) > MOST_COLOURED || hasJoints(body); }

// Under Gauss–Seidel a constraint passes the change of its push on at once, to each body that it
// has to itself. The next colour then sees it.

void passOn(uint index, vec3 impulse, vec3 torque) {
    if (!isExclusive(index)) {
        return;
    }
    vec3 dv;
    vec3 dw;
    reactionOf(index, readBodies(index), readMotions(index).rotation, impulse, torque, dv, dw);
    precise SolverBody published = readSolverBodies(index);
    published.linear = published.linear + dv;
    published.linear = snap(capped(published.linear, MAX_SPEED));
    published.angular = published.angular + dw;
    published.angular = snap(capped(published.angular, params.spinCap));
    writeSolverBodies(index, published);
}

void replacePush(uint constraint, uint bodyA, uint bodyB, Push push) {
    Push was = readPushes(constraint);
    writePushes(constraint, push);
    precise vec3 impulse = push.impulse - was.impulse;
    precise vec3 torque = push.torqueA - was.torqueA;
    passOn(bodyA, -impulse, torque);
    precise vec3 torque2 = push.torqueB - was.torqueB;
    passOn(bodyB, impulse, torque2);
}

// The two bodies' inverse masses, as seen from where the arms end.
struct InverseMasses {
    float inverseMass;
    mat3 inertiaA, inertiaB;
};

mat3 worldInertia(uint body, vec3 inverseInertia) {
    mat3 frame = frameOf(readMotions(body).rotation);
    mat3 rows = transpose(frame);
    precise vec3 x = rows[0] * inverseInertia;
    precise vec3 y = rows[1] * inverseInertia;
    precise vec3 z = rows[2] * inverseInertia;
    return mat3(toWorld(frame, x), toWorld(frame, y), toWorld(frame, z));
}

// How an impulse of 1 along a direction, at an offset from where the arms end, changes the relative velocity.
Relative answerTo(Manifold m, InverseMasses g, vec3 offset, vec3 direction) {
    precise vec3 spinA = m.armA + offset;
    spinA = toWorld(g.inertiaA, cross3(spinA, direction));
    precise vec3 spinB = m.armB + offset;
    spinB = toWorld(g.inertiaB, cross3(spinB, direction));
    precise Relative result = Relative(direction * g.inverseMass + (cross3(spinA, m.armA) + cross3(spinB, m.armB)),
            spinA + spinB);
    return result;
}

float speedAt(Relative r, vec3 offset, vec3 direction) {
    precise vec3 sum = r.linear + cross3(r.angular, offset);
    return dot3(sum, direction);
}

vec4 sweepNormals(Manifold m, Plane p, InverseMasses g, Impulse was, float pushSpeed, bool fleeing, vec4 gap,
        precise inout Relative r) {
    vec4 solved = was.normal;
    vec4 u = m.u;
    vec4 v = m.v;
    for (int k = 0; k < 4; k++) {
        float firstGap = m.gap[k];
        if (firstGap < ABSENT_GAP) {
            precise vec3 offset = p.first * u[k] + p.second * v[k];
            Relative answer = answerTo(m, g, offset, m.normal);
            float before = solved[k];
            float mass = inverseOf(max(speedAt(answer, offset, m.normal), g.inverseMass));
            float impulse = solveNormals(was, mix(vec4(0.0), vec4(mass), lessThan(m.gap, vec4(ABSENT_GAP))), SWEEP_RELEASE,
                    pushSpeed, fleeing, gap, vec4(speedAt(r, offset, m.normal)))[k];
            solved[k] = min(impulse, MAX_LOAD);
            precise float change = solved[k] - before;
            // A needle's inertia rounds so badly that a row can overshoot, and the next would magnify that.
            r.linear = r.linear + answer.linear * change;
            r.linear = within(r.linear, MAX_ROW_SPEED);
            r.angular = r.angular + answer.angular * change;
            precise float limit = params.spinCap + params.spinCap;
            r.angular = within(r.angular, limit);
        }
    }
    return solved;
}

// A sweep would take an impact in a substep or two, and the warm start would repeat it before the
// neighbours could shed theirs: a dead cube would rebound. Jacobi's masses spread it over more.
bool isJolted(Manifold m, vec4 masses, vec4 impulses, vec4 opening) {
    precise vec4 product = abs(opening) * -1.0;
    float speed = -least(mix(vec4(0.0), product, lessThan(m.gap, vec4(ABSENT_GAP))));
    precise float jolt = speed * sum4(masses);
    precise float bearable = JOLT_SHARE * sum4(impulses);
    return speed > params.impactSpeed && jolt > bearable;
}

// The two rows in the plane share the mass of the lighter, so that friction stays a round cone.
Mass frictionMass(Manifold m, Plane p, InverseMasses g, Pressure centre) {
    precise vec3 offset = p.first * centre.u + p.second * centre.v;
    float first = speedAt(answerTo(m, g, offset, p.first), offset, p.first);
    float second = speedAt(answerTo(m, g, offset, p.second), offset, p.second);
    precise vec3 sum = toWorld(g.inertiaA, m.normal) + toWorld(g.inertiaB, m.normal);
    float twist = dot3(sum, m.normal);
    precise Mass result = Mass(vec4(0.0), SWEEP_FRICTION * inverseOf(max(max(first, second), g.inverseMass)),
            SWEEP_FRICTION * inverseOf(max(twist, TINY_SQUARED)), 0.0, 0.0);
    return result;
}

// sweepManifolds is stage 6 for the manifolds of one colour, under Gauss–Seidel. Each row in turn gets
//
//     λᵣ ← clamp(λᵣ − slackᵣ / Wᵣᵣ)
//
// with the slack of solveManifolds and W = J·M⁻¹·Jᵀ, and the next row sees the result.
void sweepManifolds(uint i) {
    if (params.anySensors != 0u && (readAnchors(i).flags & FLAG_SENSORS) != 0u) {
        return;
    }
    Manifold m = readManifolds(i);
    precise Mass mass = readMasses(i);
    SolverBody a = readSolverBodies(m.bodyA);
    SolverBody b = readSolverBodies(m.bodyB);
    Body bodyA = readBodies(m.bodyA);
    Body bodyB = readBodies(m.bodyB);
    precise InverseMasses g = InverseMasses(bodyA.inverseMass + bodyB.inverseMass, worldInertia(m.bodyA, bodyA.inverseInertia),
            worldInertia(m.bodyB, bodyB.inverseInertia));
    Plane p = planeOf(m.normal);
    vec4 gap = follow(i, mass.pushSpeed < 0.0, m, p, a, b);
    Relative r = relativeTo(m, a.linear, a.angular, b.linear, b.angular);
    Relative met = r;
    vec4 opening = max(openingOf(m, p, r), vec4(-MAX_POINT_SPEED));
    if (awaitsStrike(i, m, -opening.x)) {
        gap = vec4(NO_GAP);
    }

    Impulse impulse = readImpulses(i);
    bool fleeing = isFleeing(impulse, mass, opening, SWEEP_FLEEING);
    bool sharing = sharesMass(m.bodyA) || sharesMass(m.bodyB);
    // Points taken in turn leave a little spin, which a bounce would turn into energy.
    if (sharing || willBounce(i) || isJolted(m, mass.normal, impulse.normal, opening)) {
        impulse.normal = solveNormals(impulse, mass.normal, mass.release, abs(mass.pushSpeed), fleeing, gap, opening);
    } else {
        impulse.normal = sweepNormals(m, p, g, impulse, abs(mass.pushSpeed), fleeing, gap, r);
    }
    Pressure centre = pressureOf(m, impulse.normal);
    float settling = SLOW_SETTLING;
    if (!sharing) {
        mass = frictionMass(m, p, g, centre);
        settling = FAST_SETTLING;
    }
    vec3 rolling;
    float spinArm;
    solveRolling(i, m, p, centre.load, r.angular, rolling, spinArm);
    solveFriction(m, p, mass, centre, conveyed(i, p, r), spinArm, impulse);
    Push push = recordManifold(i, m, p, centre, impulse, met, rolling, 0.0, settling);
    replacePush(i, m.bodyA, m.bodyB, push);
}
