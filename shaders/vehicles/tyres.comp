// Code generated from internal/engine/kernels/vehicles_tyres.go. DO NOT EDIT.
#include "common/vectors.glsl"
#include "vehicles/burdens.comp"

// One thread finds the forces of a vehicle's wheels for a whole step h, by Gauss–Seidel. Every law is implicit: it
// takes the speeds that the step ends with.
//
//     suspension  N = k·x + d·x′, for the compression x
//     tyre        F = −μ·N·(q + τ·q′), and at most μ·N; its strain follows the slip s as q′ = s/(p·σ) − q·|v|/σ
//     rim         m·u′ = drive·(throttle − u/top) − F − brake·sign(u)
//
// So a rolling tyre gives μ·N·(s/|v|)/p up to the peak slip p, and one at rest is a damped spring, which does not creep.
//
// The solver does not see contacts, joints or what holds the ground up. It takes those to do what they did in the
// last step, so the ground yields only to the change of an impulse.

// The vehicle as its wheels push it.
struct Chassis {
    vec3 linear, angular;
    vec3 inverseMass; // along the world's axes, as locks leave it
    mat3 inverseInertia;
};

Chassis chassisOf(uint index) {
    precise Chassis c = Chassis(vec3(0.0), vec3(0.0), vec3(0.0), mat3(0.0));
    Body body = readBodies(index);
    vec4 rotation = readMotions(index).rotation;
    c.linear = readPredictions(index).linear;
    c.angular = readPredictions(index).angular;
    for (int k = 0; k < 3; k++) {
        vec3 linear;
        vec3 angular;
        reactionOf(index, body, rotation, unitAxis(k), unitAxis(k), linear, angular);
        c.inverseMass = c.inverseMass + linear;
        c.inverseInertia[k] = angular;
    }
    return c;
}

void pushChassis(precise inout Chassis c, vec3 arm, vec3 impulse) {
    c.linear = c.linear + impulse * c.inverseMass;
    c.linear = within(c.linear, MAX_ROW_SPEED);
    c.angular = c.angular + toWorld(c.inverseInertia, within(cross3(arm, impulse), HUGE));
    c.angular = within(c.angular, MAX_ROW_SPEED);
}

float responseAlong(Chassis c, vec3 arm, vec3 direction) {
    vec3 lever = cross3(arm, direction);
    precise float result = min(max(weighted(direction, c.inverseMass, direction) + dot3(lever, toWorld(c.inverseInertia, lever)),
            0.0), HUGE);
    return result;
}

vec3 velocityAt(Chassis c, vec3 arm) {
    precise vec3 result = c.linear + cross3(c.angular, arm);
    return result;
}

// Returns the stiffness, and the impulse that the spring will give more than it did.
void startSuspension(Wheel wheel, Tread tread, WheelState state, float mass, precise inout Tyre tyre,
        precise out float stiffness, precise out float rise) {
    float h = params.timestep;
    precise float compression = wheel.travel - tread.drop;
    stiffness = wheel.stiffness;
    if (stiffness == 0.0) {
        stiffness = uintBitsToFloat(0x419cf5c3u /* 19.62 */) * mass * inverseOf(wheel.travel);
    }
    precise float squared = stiffness * mass;
    precise float damping = 2.0 * wheel.dampingRatio * root(squared);
    precise float inverse = h * stiffness * inverseOf(tread.lean) + damping;
    inverse = inverseOf(inverse);
    // The damper begins where the wheel lands.
    precise float force = stiffness * compression + damping * params.inverseTimestep * (min(compression, 0.0) * tread.lean);
    tyre.aim.z = force * inverse;
    tyre.softness = inverse * params.inverseTimestep;
    // The force lasts the whole step, so more would throw a small vehicle back up once its collider has taken the blow.
    precise float whole = h * stiffness * wheel.travel;
    tyre.most = min(min(MOST_SPRING * whole, whole + mass * wheel.travel * params.inverseTimestep), MAX_LOAD);
    rise = h * stiffness * (max(compression, 0.0) - state.compression);
}

// The damping is about half of critical, and fades where the tyre's rolling damps it.
void startTread(Wheel wheel, WheelState state, float speed, precise inout Tyre tyre) {
    precise float length = RELAXATION * wheel.radius;
    precise float stretch = wheel.peakSlip * length;
    precise float rolled = speed * params.timestep * inverseOf(length);
    precise float squared = stretch * inverseOf(USUAL_GRAVITY);
    tyre.lag = min(root(squared) * params.inverseTimestep, inverseOf(max(rolled, TINY)));
    precise float divisor = 1.0 + tyre.lag;
    precise float unit = stretch * params.inverseTimestep * inverseOf(divisor);
    precise float kept = unit * (1.0 - tyre.lag * rolled);
    tyre.tyreSoftness = unit * (1.0 + rolled);
    tyre.aim.x = -kept * state.strainAlong;
    tyre.aim.y = -kept * state.strainAcross;
}

Tyre snapTyre(Tyre t) {
    return Tyre(snap(t.impulse), snap(t.speed), snap(t.bias), snap(t.share), snap(t.yield), snap(t.most), snap(t.response),
            snap(t.lag), snap(t.aim), snap(t.brake), snap(t.tyreSoftness), snap(t.softness), snap(t.momentum),
            snap(t.inverseMass), vec3(0.0), snap(t.weight));
}

// Sets up a wheel's rows, with the last step's forces as the first guess. A new wheel rolls with the ground.
Tyre startTyre(uint i, Chassis c) {
    precise Tyre tyre = Tyre(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0, 0.0, 0.0, 0.0,
            vec3(0.0), 0.0);
    Wheel wheel = readWheels(i);
    Tread tread = readTreads(i);
    WheelState state = readWheelStates(i);
    float h = params.timestep;
    precise float mass = readBodies(wheel.body).inverseMass * whole(wheel.count);
    mass = inverseOf(mass);
    float rim = state.speed;
    precise float throttle = tread.controls.throttle;
    if (tread.ground != NONE) {
        mat3 rows = treadAxes(tread.along, tread.normal);
        Motion motion = readMotions(wheel.body);
        precise vec3 difference = motion.linear + cross3(motion.angular, tread.arm) - tread.groundVelocity - tread.carried;
        float ahead = dot3(difference, tread.along);
        if ((state.flags & WHEEL_STARTED) == 0u) {
            rim = ahead;
        }
        // As through a differential, the outer wheels of a turn may go faster at the same torque.
        precise float outer = dot3(motion.angular, tread.normal) * -dot3(tread.arm, rows[1]);
        throttle = throttle + min(max(outer * wheel.inverseTopSpeed, -1.0), 1.0);
        float stiffness;
        float rise;
        startSuspension(wheel, tread, state, mass, tyre, stiffness, rise);
        startTread(wheel, state, max(abs(ahead), abs(rim)), tyre);
        if (isOnDynamic(tread)) { // the wheels on a body split its mass
            precise vec3 split = tread.yield * whole(min(burdens[BURDEN_WORDS * tread.groundBody + BURDEN_COUNT],
                    (1u << 23u) - 1u));
            precise float most = LIGHTEST_GROUND * inverseOf(stiffness) * (params.inverseTimestep * params.inverseTimestep);
            tyre.share = min(most * inverseOf(split.z), 1.0);
            tyre.yield = split * tyre.share;
            tyre.yield = within(tyre.yield, HUGE);
        }
        tyre.impulse = state.force * h;
        tyre.impulse = within(tyre.impulse, MAX_LOAD);
        precise vec3 borne = tyre.impulse;
        borne.z = min(max(borne.z + rise, 0.0), tyre.most);
        precise vec3 difference2 = state.drift - tread.groundVelocity - tread.carried;
        tyre.bias = toLocal(rows, difference2) - tyre.yield * borne;
        tyre.bias = within(tyre.bias, MAX_ROW_SPEED);
        tyre.response = vec3(responseAlong(c, tread.arm, rows[0]), responseAlong(c, tread.arm, rows[1]),
                responseAlong(c, tread.arm, rows[2])) + tyre.yield;
    }
    precise float inertia = wheel.mass;
    precise float drive = wheel.drive * h;
    if (inertia == 0.0) {
        inertia = WHEEL_MASS_SHARE * mass;
    }
    tyre.momentum = inertia * rim + drive * throttle;
    tyre.inverseMass = inertia + drive * wheel.inverseTopSpeed;
    tyre.inverseMass = inverseOf(tyre.inverseMass);
    tyre.brake = h * (wheel.brake * tread.controls.brake + wheel.handbrake * tread.controls.handbrake);
    tyre.weight = mass * USUAL_GRAVITY * h;
    return snapTyre(tyre);
}

// The share of the grip, in X and Y, that takes out a slip: −slip/(give + κ), with the least κ ≥ 0 that leaves it
// no longer than 1. Newton's method finds that (Moré and Sorensen, 1983).
vec3 gripShare(vec3 slip, vec3 give) {
    precise vec3 share = vec3(0.0);
    precise float more = max(max(abs(slip.x) - give.x, abs(slip.y) - give.y), 0.0);
    for (int round = 0; round < 3; round++) {
        precise float divisor = max(give.x + more, TINY);
        precise float divisor2 = max(give.y + more, TINY);
        vec3 inverse = vec3(inverseOf(divisor), inverseOf(divisor2), 0.0);
        share = -(slip * inverse);
        share = snap(within(share, 1.0));
        float squared = dot3(share, share);
        if (squared <= 1.0) {
            break;
        }
        float shortening = inverseRoot(squared);
        share = share * shortening;
        more = more + (squared * shortening - 1.0) * inverseOf(weighted(share, inverse, share));
    }
    return share;
}

// Returns the impulses along and across, and the speed of the rim in Z. free is the speeds without those impulses.
vec3 rollOrLock(Tyre tyre, vec3 free, float grip, float brake) {
    precise vec3 solved = vec3(0.0);
    precise vec3 slip = free - tyre.aim;
    slip = within(slip, MAX_ROW_SPEED);
    precise vec3 give = tyre.response * grip + vec3(tyre.tyreSoftness);
    give = within(give, HUGE);
    precise float sum = brake + grip;
    if (abs(tyre.momentum) <= sum) {
        solved = gripShare(slip, give) * grip;
    }
    precise float needed = solved.x - tyre.momentum;
    if (abs(needed) > brake) {
        precise float momentum = tyre.momentum + min(max(needed, -brake), brake);
        slip.x = min(max(slip.x - momentum * tyre.inverseMass, -MAX_ROW_SPEED), MAX_ROW_SPEED);
        give.x = min(give.x + grip * tyre.inverseMass, HUGE);
        solved = gripShare(slip, give) * grip;
        solved.z = min(max((momentum - solved.x) * tyre.inverseMass, -MAX_SPEED), MAX_SPEED);
    }
    return solved;
}

void solveTyre(uint i, inout Chassis c) {
    Tread tread = readTreads(i);
    Tyre tyre = readTyres(i);
    mat3 rows = treadAxes(tread.along, tread.normal);
    vec3 was = tyre.impulse;
    precise vec3 offset = tyre.bias + (tyre.yield - tyre.response) * was;
    offset = within(offset, MAX_ROW_SPEED);
    precise float load = 0.0;
    if (tread.ground != NONE) {
        precise float parting = dot3(velocityAt(c, tread.arm), tread.normal) + offset.z;
        precise float divisor = max(tyre.softness + tyre.response.z, TINY);
        load = min(max((tyre.aim.z - parting) * inverseOf(divisor), 0.0), tyre.most);
        load = snap(load);
        precise vec3 impulse = tread.normal * (load - was.z);
        pushChassis(c, tread.arm, impulse);
    }
    precise float brake = tyre.brake + readWheels(i).rolling * max(load, BEARING_LOAD * tyre.weight);
    precise vec3 solved = toLocal(rows, velocityAt(c, tread.arm)) + offset;
    precise float grip = min(tread.friction * load, MAX_LOAD);
    solved = snap(rollOrLock(tyre, solved, grip, brake));
    precise vec3 impulse = rows[0] * (solved.x - was.x) + rows[1] * (solved.y - was.y);
    pushChassis(c, tread.arm, impulse);
    tyre.impulse = vec3(solved.x, solved.y, load);
    tyre.speed = solved.z;
    writeTyres(i, tyre);
}

// solveTyres has the thread of a vehicle's first wheel find the impulses of them all. It changes no state.
void solveTyres(uint i) {
    uint body = readWheels(i).body;
    uint count = readWheels(i).count;
    if (readWheels(i).place != 0u) {
        return;
    }
    if (readTreads(i).moves == 0u) {
        for (uint k = 0u; k < count; k++) {
            writeTyres(inCopy(k, i), Tyre(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0,
                    0.0, 0.0, 0.0, vec3(0.0), 0.0));
        }
        return;
    }
    Chassis c = chassisOf(body);
    for (uint k = 0u; k < count; k++) {
        Tread tread = readTreads(inCopy(k, i));
        Tyre tyre = startTyre(inCopy(k, i), c);
        mat3 rows = treadAxes(tread.along, tread.normal);
        pushChassis(c, tread.arm, toWorld(rows, tyre.impulse));
        writeTyres(inCopy(k, i), tyre);
    }
    for (uint turn = 0u; turn < TYRE_ROUNDS * count; turn++) {
        solveTyre(inCopy(turn % count, i), c);
    }
    for (uint k = 0u; k < count; k++) {
        Tread tread = readTreads(inCopy(k, i));
        Tyre tyre = readTyres(inCopy(k, i));
        tyre.expected = snap(within(velocityAt(c, tread.arm), MAX_ROW_SPEED));
        writeTyres(inCopy(k, i), tyre);
        if (isOnDynamic(tread)) {
            noteBurden(tread, tyre);
        }
    }
    writePredictions(body, Rates(snap(capped(c.linear, MAX_SPEED)), snap(capped(c.angular, params.spinCap))));
}
