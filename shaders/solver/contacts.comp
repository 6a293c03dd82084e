// Code generated from internal/engine/kernels/solver_contacts.go. DO NOT EDIT.
#include "common/rounding.glsl"
#include "solver/following.glsl"
#include "solver/rolling.comp"
#include "solver/strikes.comp"

// The rows of a manifold, for both iterative solvers. solveManifolds has the equations.

// Whether every point that carries a settled load parts quickly, and as if that had thrown it. A great load that merely
// rebounds must not let go; and one that has let go must settle again first, or it would chatter.
bool isFleeing(Impulse was, Mass mass, vec4 opening, float share) {
    float slowest = snap(least(mix(opening, vec4(HUGE), lessThan(was.normal, vec4(TINY)))));
    float load = sum4(was.normal);
    precise float product = SETTLED_SHARE * load;
    bool settled = mass.twist < 0.0 && was.steady > snap(product);
    precise float product2 = slowest * sum4(mass.normal);
    precise float product3 = share * max(load, was.steady);
    return settled && slowest > params.fleeSpeed && snap(product2) > snap(product3);
}

// A load that lasts raises the surface under it, by most of the depth that it would sink to. This returns that
// height as a speed.
float riseOf(float steady, vec4 mass) {
    precise float result = uintBitsToFloat(0x3fb13b14u /* 1.3846154 */) * max(steady, 0.0) * roughInverse(max(sum4(mass), TINY));
    return result;
}

vec4 solveNormals(Impulse impulse, vec4 mass, float release, float pushSpeed, bool fleeing, vec4 gap, vec4 opening) {
    float load = sum4(impulse.normal);
    float perLoad = roughInverse(max(load, TINY));
    precise float surplus = max(load - impulse.steady, 0.0) * perLoad;
    // A pair on its own sheds no more than it should, so it cannot chatter.
    if (release < RELEASE_GAIN) {
        surplus = 1.0;
    }
    float rise = riseOf(impulse.steady, mass);
    if (fleeing) {
        surplus = 1.0;
        rise = 0.0;
    }
    float parting = params.fleeSpeed;
    if (surplus > 0.96875) {
        parting = params.releaseSpeed;
    }
    precise vec4 closing = gap * params.inverseSubstep + -rise;
    precise vec4 apart = mass * (opening + closing);
    precise vec4 spring = (mass * (closing * STIFFNESS) + impulse.normal) * LEAK;
    precise vec4 retained = mass * RETAINED;
    precise vec4 touching = retained * opening + max(spring, retained * -pushSpeed);
    vec4 correction = mix(apart, touching, lessThan(closing, vec4(TINY)));
    precise vec4 excess = max(correction - mass * parting, vec4(0.0));
    // A great load that only rebounds sheds gently. At the full gain the light bodies under it would chatter, and drop it.
    precise float gain = min(release, 1.0 + min(sum4(excess) * perLoad, 1.0) * RELEASE_ONSET);
    precise vec4 shed = min(excess * gain, impulse.normal * surplus);
    precise vec4 result = max(impulse.normal - correction - shed, vec4(0.0));
    return result;
}

// The steady load follows the load. That takes damping from slow swings, and the greater a load is against the
// weight of the pair, the slower those are: so then it follows more slowly. Where most of a load has gone it
// follows quickly, or the body would hover. Among many contacts, as in a tall wall, a new load is taken up at a pace of its
// own, from which the first swing can draw no energy. One that presses deep cannot wait, or it would go on bouncing.
float settled(float steady, float load, float mass, float slowest, bool enmeshed) {
    precise float weight = mass * params.substepFall;
    precise float lightness = min(weight * roughInverse(max(max(load, steady), TINY)), 1.0);
    precise float settling = min(max(SETTLING_BY_LOAD * (lightness * lightness), slowest), FAST_SETTLING);
    precise float product = 0.5 * steady;
    if (load < product) {
        settling = SINKING;
    }
    precise float pace = FAST_SETTLING * (steady + FIRST_WEIGHTS * weight);
    precise float product2 = load * params.substep;
    precise float product3 = GREAT_DEPTH * (params.impactSpeed * params.timestep) * mass;
    bool deep = snap(product2) > snap(product3);
    if (deep || !enmeshed) {
        pace = load;
    }
    precise float result = steady + min(settling * (load - steady), pace);
    return result;
}

// What a manifold has just lost of a great load that it had borne for many steps, or 0. A relief takes momentum
// away, as the support of such a load would. So a collision must give none.
float reliefOf(Impulse was, Mass mass, bool fleeing, float load) {
    float relief = 0.0;
    precise float lost = sum4(was.normal) - load;
    lost = snap(lost);
    precise float least = RELIEF_SHARE * params.releaseSpeed * sum4(mass.normal);
    if (fleeing && lost > snap(least)) {
        relief = lost;
    }
    return relief;
}

// One impulse in the plane, inside a round cone, and one twist, both at the centre of pressure.
void solveFriction(Manifold m, Plane p, Mass mass, Pressure centre, Relative r, float spinArm, precise inout Impulse impulse) {
    float spin = dot3(r.angular, p.normal);
    precise float slipU = min(max(dot3(r.linear, p.first) - centre.v * spin, -MAX_POINT_SPEED), MAX_POINT_SPEED);
    precise float slipV = min(max(dot3(r.linear, p.second) + centre.u * spin, -MAX_POINT_SPEED), MAX_POINT_SPEED);
    precise float dragU = impulse.dragU - slipU * abs(mass.drag);
    precise float dragV = impulse.dragV - slipV * abs(mass.drag);
    precise vec4 du = m.u + -centre.u;
    precise vec4 dv = m.v + -centre.v;
    precise vec4 squared = max(du * du + dv * dv, vec4(TINY_SQUARED));
    vec4 arms = vec4(roughRoot(squared.x), roughRoot(squared.y), roughRoot(squared.z), roughRoot(squared.w));
    precise float grip = m.friction * dot4(impulse.normal, arms);
    precise float limit = m.friction * centre.load;
    // The points of a patch that spins slip every way, so most of their drag cancels. All of it would set the body wobbling.
    precise float slip = (abs(slipU) + abs(slipV) + params.substepFall) * limit;
    precise float whirl = grip * abs(spin);
    if (snap(whirl) > snap(slip)) {
        limit = limit * (slip * roughInverse(whirl));
    }
    precise float size = max(dragU * dragU + dragV * dragV, TINY_SQUARED);
    precise float scale = min(limit * inverseRoot(size), 1.0);
    if (spinArm > 0.0) {
        grip = grip + spinArm * centre.load;
    }
    impulse.dragU = dragU * scale;
    impulse.dragV = dragV * scale;
    impulse.twist = min(max(impulse.twist - spin * abs(mass.twist), -grip), grip);
}

void addToTally(uint i, Pressure centre, vec4 impulses, vec4 opening) {
    precise Tally tally = readTallies(i);
    tally.load = tally.load + centre.load;
    tally.load = snap(tally.load);
    tally.momentU = tally.momentU + centre.u * centre.load;
    tally.momentU = snap(tally.momentU);
    tally.momentV = tally.momentV + centre.v * centre.load;
    tally.momentV = snap(tally.momentV);
    tally.approach = snap(max(tally.approach, -least(mix(opening, vec4(0.0), lessThan(impulses, vec4(TINY))))));
    writeTallies(i, tally);
}

bool willBounce(uint i) {
    return params.anyBounce != 0u && readImpactVelocities(i).restitution > 0.0 && readTallies(i).approach > params.bounceSpeed;
}

// Keeps the motion of the substep in which the tally's centre of pressure closed fastest. The centre of
// one substep would not do: the look-ahead makes corners seem to strike in turn.
void recordImpact(uint i, Plane p, Pressure centre, Relative met) {
    Tally tally = readTallies(i);
    vec3 moments = vec3(tally.load, tally.momentU, tally.momentV);
    vec3 closing = snap(vec3(-dot3(met.linear, p.normal), dot3(met.angular, p.second), -dot3(met.angular, p.first)));
    ImpactVelocity impact = readImpactVelocities(i);
    precise vec3 faster = closing - impact.closing;
    if (centre.load >= TINY && snap(dot3(faster, moments)) > 0.0) {
        impact.closing = closing;
        writeImpactVelocities(i, impact);
    }
}

// Stores a substep's impulses, and returns their push.
Push recordManifold(uint i, Manifold m, Plane p, Pressure centre, Impulse impulse, Relative met, vec3 rolling, float relief,
        float settling) {
    if (params.tallying != 0u) {
        addToTally(i, centre, impulse.normal, openingOf(m, p, met));
    }
    if (params.anyBounce != 0u) {
        recordImpact(i, p, centre, met);
    }
    float steady = settled(max(impulse.steady, 0.0), centre.load, sum4(readMasses(i).normal), settling, readMasses(i).drag < 0.0);
    float weight = 0.0;
    if (relief > 0.0) {
        steady = -relief;
        weight = -relief;
    }
    if (willBounce(i)) {
        weight = 1.0;
    }
    writeImpulses(i, Impulse(snap(impulse.normal), snap(impulse.dragU), snap(impulse.dragV), snap(impulse.twist), snap(steady)));
    precise Push push = pushOf(m, p, centre, impulse, weight);
    if (params.anyRolling != 0u) {
        push = withTorque(push, rolling);
    }
    return roundedPush(push);
}

// The CPU has a quicker form for manifolds of which none follows the motion.
void solveManifold(uint i, bool mayFollow) {
    Manifold m = readManifolds(i);
    SolverBody a = readSolverBodies(m.bodyA);
    SolverBody b = readSolverBodies(m.bodyB);
    Plane p = planeOf(m.normal);
    vec4 gap = follow(i, mayFollow && readMasses(i).pushSpeed < 0.0, m, p, a, b);
    Relative r = relativeTo(m, a.linear, a.angular, b.linear, b.angular);
    vec4 opening = max(openingOf(m, p, r), vec4(-MAX_POINT_SPEED));
    if (awaitsStrike(i, m, -opening.x)) {
        gap = vec4(NO_GAP);
    }

    Impulse was = readImpulses(i);
    Mass mass = readMasses(i);
    Impulse impulse = was;
    bool fleeing = isFleeing(was, mass, opening, FLEE_SHARE);
    // After a relief, what its bodies publish is meant for their other manifolds.
    if (was.steady >= 0.0) {
        impulse.normal = solveNormals(was, mass.normal, mass.release, abs(mass.pushSpeed), fleeing, gap, opening);
    }
    Pressure centre = pressureOf(m, impulse.normal);
    vec3 rolling;
    float spinArm;
    solveRolling(i, m, p, centre.load, r.angular, rolling, spinArm);
    solveFriction(m, p, mass, centre, conveyed(i, p, r), spinArm, impulse);
    writePushes(i, recordManifold(i, m, p, centre, impulse, r, rolling, reliefOf(was, mass, fleeing, centre.load),
            SLOW_SETTLING));
}

// solveManifolds is stage 6: one Jacobi iteration in each substep (Macklin and others, 2019). A manifold
// reads its two bodies and writes only its own impulses. For a point with gap s, opening speed v and
// mass m, in a substep of δ:
//
//     λ ← max(0, λ − m·slack − shed)
//     slack = v + s/δ                                     while apart: a speculative contact
//     slack = (1 − leak)·v + leak·(stiffness·s/δ + λ/m)   while touching: a soft constraint
//
// The last term is limited, so that overlaps part gently. The gap counts from a surface that has risen under the
// steady load, so stacks are stiffer than a substep could make them. A point that parts quickly sheds its impulse,
// but only the share above the steady load, or that would chatter; if all points flee, that goes too.
void solveManifolds(uint i) { solveManifold(i, true); }

float yieldOf(uint index, Motion motion, vec3 normal, vec3 lever) {
    Body body = readBodies(index);
    vec3 dv;
    vec3 dw;
    reactionOf(index, body, motion.rotation, normal, lever, dv, dw);
    precise float result = motion.share * max(dot3(normal, dv) + dot3(lever, dw), body.inverseMass * PIVOT_FLOOR);
    return result;
}

// bounceManifolds gives each impact, after the substeps, one impulse at its centre of pressure, which makes
// it part at the restitution times the speed at which it struck. A body's bounces split its mass evenly.
void bounceManifolds(uint i) {
    precise Tally tally = readTallies(i);
    float restitution = readImpactVelocities(i).restitution;
    if (!willBounce(i)) {
        writePushes(i, Push(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0));
        return;
    }
    Manifold m = readManifolds(i);
    Plane p = planeOf(m.normal);
    Motion a = readMotions(m.bodyA);
    Motion b = readMotions(m.bodyB);
    float scale = inverseOf(max(tally.load, TINY));
    precise float u = tally.momentU * scale;
    precise float v = tally.momentV * scale;
    precise vec3 offset = p.first * u + p.second * v;
    precise vec3 leverA = m.armA + offset;
    leverA = cross3(leverA, m.normal);
    precise vec3 leverB = m.armB + offset;
    leverB = cross3(leverB, m.normal);
    precise vec3 velocity = b.linear - a.linear;
    precise float opening = dot3(velocity, m.normal) + (dot3(b.angular, leverB) - dot3(a.angular, leverA));
    precise float yield = yieldOf(m.bodyA, a, m.normal, leverA) + yieldOf(m.bodyB, b, m.normal, leverB);
    // The lesser of two speeds: what the load took from the centre of pressure, which friction and gravity
    // can swell; and what it had on striking, which other contacts may have helped to stop.
    float closing = dot3(readImpactVelocities(i).closing, vec3(1.0, u, v));
    precise float impact = max(min(tally.load * yield - opening, closing), 0.0);
    precise float load = max(restitution * impact - opening, 0.0) * inverseOf(yield);

    // The impact's own impulses would push again in the next step.
    Impulse spent = Impulse(vec4(0.0), 0.0, 0.0, 0.0, readImpulses(i).steady);
    writeImpulses(i, spent);
    writePushes(i, roundedPush(pushOf(m, p, Pressure(load, u, v), spent, 0.0)));
    tally.load = tally.load + load;
    tally.load = snap(tally.load);
    tally.momentU = tally.momentU + u * load;
    tally.momentU = snap(tally.momentU);
    tally.momentV = tally.momentV + v * load;
    tally.momentV = snap(tally.momentV);
    writeTallies(i, tally);
}
