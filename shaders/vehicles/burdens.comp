// Code generated from internal/engine/kernels/vehicles_burdens.go. DO NOT EDIT.
#include "sleep/islands.comp"
#include "sleep/waking.comp"

// Any number of wheels may stand on one dynamic body. They find their greatest load, and add up their own in whole
// units of that, so that their order cannot matter.

// Along, across, and out of the ground.
mat3 treadAxes(vec3 along, vec3 normal) { return mat3(along, cross3(normal, along), normal); }

bool isOnDynamic(Tread tread) { return tread.yield.z > 0.0; }

void clearBurden(Tread tread) {
    for (uint k = 0u; k < BURDEN_WORDS && isOnDynamic(tread); k++) {
        uint word = 0u;
        if (k != BURDEN_COUNT && k < BURDEN_SUMS) {
            word = NONE;
        }
        atomicExchange(burdens[BURDEN_WORDS * tread.groundBody + k], word);
    }
}

// countWheels counts those on each dynamic body.
void countWheels(uint i) {
    Tread tread = readTreads(i);
    if (isOnDynamic(tread)) {
        atomicAdd(burdens[BURDEN_WORDS * tread.groundBody + BURDEN_COUNT], 1u);
        atomicMin(burdens[BURDEN_WORDS * tread.groundBody + BURDEN_FIRST], i);
    }
}

// wakeUnderWheels flags a sleeper that a wheel has come upon, and a sleeping vehicle whose ground stirs.
void wakeUnderWheels(uint i) {
    Tread tread = readTreads(i);
    if (isOnDynamic(tread)) {
        requestWake(tread.groundBody);
    }
    uint ground = groundOfWheel(i);
    if (tread.moves == 0u && ground != NONE && stirs(ground)) {
        requestWake(readWheels(i).body);
    }
}

// The impulse that a wheel gives its ground, and the angular one.
void burdenOf(Tread tread, Tyre tyre, precise out vec3 linear, out vec3 angular) {
    mat3 rows = treadAxes(tread.along, tread.normal);
    linear = toWorld(rows, tyre.impulse) * -tyre.share;
    linear = snap(linear);
    angular = snap(within(cross3(tread.groundArm, linear), HUGE));
}

void noteBurden(Tread tread, Tyre tyre) {
    vec3 linear;
    vec3 angular;
    burdenOf(tread, tyre, linear, angular);
    uint at = BURDEN_WORDS * tread.groundBody + BURDEN_GREATEST;
    atomicMin(burdens[at], ~floatBitsToUint(max(greatest(abs(linear)), TINY)));
    atomicMin(burdens[at + 1u], ~floatBitsToUint(max(greatest(abs(angular)), TINY)));
}

// What no sum of a body's impulses can pass; or with 1, of the angular ones.
float burdenBound(uint body, uint angular) {
    uint at = BURDEN_WORDS * body;
    precise float result = fromBits(~burdens[at + BURDEN_GREATEST + angular]) * whole(min(burdens[at + BURDEN_COUNT],
            (1u << 23u) - 1u));
    return result;
}

void addBurden(uint body, uint angular, vec3 impulse) {
    precise vec3 units = impulse * inverseOf(burdenBound(body, angular)) * BURDEN_UNITS;
    units = snap(units);
    for (uint k = 0u; k < 3u; k++) {
        atomicAdd(burdens[BURDEN_WORDS * body + BURDEN_SUMS + 3u * angular + k], uint(int(floor(units[int(k)]))));
    }
}

// A word in two's complement. Its upper half is put into a float whose last bit is worth 2¹⁶.
float signedWhole(uint word) {
    precise float result = (fromBits(0x53000000u | ((word >> 16) ^ 0x8000u)) - 551903297536.0) + whole(word & 0xffffu);
    return result;
}

vec3 summedBurden(uint body, uint angular) {
    uint at = BURDEN_WORDS * body + BURDEN_SUMS + 3u * angular;
    vec3 units = vec3(signedWhole(burdens[at]), signedWhole(burdens[at + 1u]), signedWhole(burdens[at + 2u]));
    precise vec3 result = units * inverseOf(BURDEN_UNITS) * burdenBound(body, angular);
    return result;
}

void addToInput(uint body, vec3 impulse, vec3 angularImpulse) {
    precise Input queued = readInputs(body);
    queued.force = queued.force + impulse * params.inverseTimestep;
    queued.force = snap(within(queued.force, HUGE));
    queued.torque = queued.torque + angularImpulse * params.inverseTimestep;
    queued.torque = snap(within(queued.torque, HUGE));
    writeInputs(body, queued);
}

// pushVehicles adds the wheels' forces to their vehicle's input, once the step is sure to finish, and sums those on the ground.
void pushVehicles(uint i) {
    Wheel wheel = readWheels(i);
    Tread own = readTreads(i);
    if (isOnDynamic(own)) {
        vec3 linear;
        vec3 angular;
        burdenOf(own, readTyres(i), linear, angular);
        addBurden(own.groundBody, 0u, linear);
        addBurden(own.groundBody, 1u, angular);
    }
    if (wheel.place != 0u || own.moves == 0u) {
        return;
    }
    precise vec3 linear = vec3(0.0);
    precise vec3 angular = vec3(0.0);
    for (uint k = 0u; k < wheel.count; k++) {
        Tread tread = readTreads(inCopy(k, i));
        mat3 rows = treadAxes(tread.along, tread.normal);
        vec3 impulse = toWorld(rows, readTyres(inCopy(k, i)).impulse);
        linear = linear + impulse;
        angular = angular + cross3(tread.arm, impulse);
    }
    addToInput(wheel.body, linear, angular);
}

// pushGrounds has the first wheel on each dynamic body add that sum to its input.
void pushGrounds(uint i) {
    Tread tread = readTreads(i);
    if (isOnDynamic(tread) && burdens[BURDEN_WORDS * tread.groundBody + BURDEN_FIRST] == i) {
        addToInput(tread.groundBody, summedBurden(tread.groundBody, 0u), summedBurden(tread.groundBody, 1u));
    }
}
