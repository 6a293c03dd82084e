// Code generated from internal/engine/kernels/vehicles_states.go. DO NOT EDIT.
#include "vehicles/burdens.comp"
#include "vehicles/controls.glsl"

// The angle from -π to π.
float wrapped(float angle) {
    precise float turns = min(abs(angle) * inverseOf(uintBitsToFloat(0x40c90fdbu /* 6.2831855 */)), 1048576.0) + 0.5;
    precise float value = min(max(angle -
            signOf(angle) * whole(uint(int(floor(turns)))) * uintBitsToFloat(0x40c90fdbu /* 6.2831855 */), -HALF_TURN),
            HALF_TURN);
    return snap(value);
}

// A blow is over by the next step, so the vehicle's drift counts only as far as its wheels could answer it.
void touchGround(Wheel wheel, Tread tread, Tyre tyre, precise inout WheelState state) {
    Velocity own = readVelocities(wheel.body);
    Velocity ground = readVelocities(tread.groundBody);
    mat3 rows = treadAxes(tread.along, tread.normal);
    precise vec3 velocity = own.linear + cross3(own.angular, tread.arm);
    velocity = within(velocity, MAX_SPEED);
    precise vec3 groundVelocity = ground.linear + cross3(ground.angular, tread.groundArm);
    groundVelocity = within(groundVelocity, MAX_SPEED);
    precise float answer = tyre.impulse.z * readBodies(wheel.body).inverseMass * whole(2u * wheel.count);
    precise vec3 difference = velocity - tyre.expected;
    state.drift = capped(difference, min(answer, MAX_SPEED)) - (groundVelocity - tread.groundVelocity);
    state.drift = snap(state.drift);

    precise vec3 relative = velocity - groundVelocity - tread.carried;
    relative = toLocal(rows, relative);
    state.drop = min(max(tread.drop + relative.z * params.timestep * inverseOf(tread.lean), 0.0), wheel.travel);
    state.drop = snap(state.drop);
    state.slipAlong = relative.x - tyre.speed;
    state.slipAlong = snap(state.slipAlong);
    state.slipAcross = snap(relative.y);
    state.ground = slotOf(tread.ground) + 1u;
    state.groundBody = slotOf(tread.groundBody) + 1u;
    state.triangle = tread.triangle;
    state.normal = tread.normal;
    state.force = tyre.impulse * params.inverseTimestep;
    state.force = snap(within(state.force, HUGE));
    state.compression = max(wheel.travel - tread.drop, 0.0);
    state.compression = snap(state.compression);
}

// turnWheels takes each wheel to the end of the step, and puts back the controls that were cleared with the vehicle's loads.
void turnWheels(uint i) {
    Wheel wheel = readWheels(i);
    Tread tread = readTreads(i);
    Tyre tyre = readTyres(i);
    WheelState was = readWheelStates(i);
    if (tread.moves == 0u) {
        return;
    }
    precise float angle = was.angle + tyre.speed * params.timestep * inverseOf(wheel.radius);
    WheelState state = WheelState(was.collider, 0u, 0u, 0u, wheel.travel, tyre.speed, wrapped(angle), tread.steerSlope, 0.0, 0.0,
            0.0, 0.0, vec3(0.0), 0.0, vec3(0.0), WHEEL_STARTED, vec3(0.0));
    if (tyre.impulse.z > 0.0) {
        touchGround(wheel, tread, tyre, state);
        precise float divisor = max(tread.friction * tyre.impulse.z, TINY);
        precise vec3 share = tyre.impulse * inverseOf(divisor);
        share = within(share, 1.0);
        precise float divisor2 = 1.0 + tyre.lag;
        precise vec3 strain = (vec3(was.strainAlong, was.strainAcross, 0.0) * tyre.lag - share) * inverseOf(divisor2);
        strain = snap(within(strain, 1.0));
        state.strainAlong = strain.x;
        state.strainAcross = strain.y;
    }
    if (params.sleepSteps != 0u && (abs(tyre.speed) >= params.sleepSpeed ||
            (tread.controls.throttle != 0.0 && wheel.drive > 0.0) || tread.conveyor != 0u)) {
        state.flags |= WHEEL_BUSY;
    }
    writeWheelStates(i, state);
    if (wheel.place == 0u) {
        DriveControls controls = tread.controls;
        writeInputs(wheel.body, withControls(Input(vec3(0.0), 0u, vec3(0.0), 0.0, Pose(vec3(0.0), vec4(0.0))), controls));
    }
}
