// Code generated from internal/engine/kernels/vehicles_controls.go. DO NOT EDIT.

// controlsOf reads a vehicle's input.
DriveControls controlsOf(Input queued) {
    precise DriveControls controls = DriveControls(0.0, 0.0, 0.0, 0.0);
    if (queued.hasTarget == DRIVEN) {
        vec4 held = queued.target.rotation;
        controls = DriveControls(held.x, held.y, held.z, held.w);
    }
    return controls;
}

// withControls is the inverse of controlsOf.
Input withControls(Input givenQueued, DriveControls controls) {
    precise Input queued = givenQueued;
    vec4 held = vec4(controls.throttle, controls.steering, controls.brake, controls.handbrake);
    queued.hasTarget = 0u;
    queued.target = Pose(vec3(0.0), held);
    if (held != vec4(0.0)) {
        queued.hasTarget = DRIVEN;
    }
    return queued;
}
