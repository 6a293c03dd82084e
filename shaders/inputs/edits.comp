// Code generated from internal/engine/kernels/inputs_edits.go. DO NOT EDIT.
#include "common/dynamics.glsl"
#include "vehicles/controls.glsl"

void applyLoad(Edit edit, Pose pose, precise inout Velocity velocity, precise inout Input queued) {
    vec3 linear = edit.vector;
    precise vec3 angular = vec3(0.0);
    if (edit.kind == EDIT_TORQUE || edit.kind == EDIT_ANGULAR_IMPULSE) {
        vec3 newLinear = angular;
        angular = linear;
        linear = newLinear;
    } else if (edit.kind == EDIT_FORCE_AT || edit.kind == EDIT_IMPULSE_AT) {
        angular = edit.extra.xyz - pose.position;
        angular = cross3(angular, linear);
    }
    if (edit.kind <= EDIT_TORQUE) {
        queued.force = queued.force + linear;
        queued.force = snap(within(queued.force, HUGE));
        queued.torque = queued.torque + angular;
        queued.torque = snap(within(queued.torque, HUGE));
        return;
    }
    precise vec3 product = linear * edit.inverseMass;
    vec3 dv;
    vec3 dw;
    pastLocks(edit.locks, pose.rotation, edit.inverseInertia, product, spinFrom(pose.rotation, edit.inverseInertia, angular), dv,
            dw);
    velocity.linear = velocity.linear + dv;
    velocity.linear = snap(capped(velocity.linear, MAX_SPEED));
    velocity.angular = velocity.angular + dw;
    velocity.angular = snap(capped(velocity.angular, params.spinCap));
}

// The body stays where it is and moves as it did, about another centre of mass and other axes.
void reframe(Edit edit, precise inout Pose pose, precise inout Velocity velocity) {
    vec3 arm = rotate(pose.rotation, edit.vector);
    pose.position = pose.position + arm;
    pose.position = snap(within(pose.position, MAX_COORDINATE));
    pose.rotation = snap(turned(compose(pose.rotation, edit.extra), vec3(0.0)));
    velocity.linear = velocity.linear + cross3(velocity.angular, arm);
    velocity.linear = snap(capped(velocity.linear, MAX_SPEED));
}

void steer(Edit edit, inout Input queued) {
    queued.hasTarget = max(queued.hasTarget, AIRBORNE);
    if (edit.kind == EDIT_WALK) {
        queued.target.position = edit.vector;
    } else {
        queued.jump = edit.vector.x;
    }
}

// Controls that are set as they were wake nothing.
void setDriving(Edit edit, inout Velocity velocity, precise inout Input queued) {
    DriveControls controls = DriveControls(edit.extra.x, edit.extra.y, edit.extra.z, edit.extra.w);
    if (edit.extra != queued.target.rotation) {
        queued = withControls(queued, controls);
        velocity.calm = 0u;
    }
}

void applyEdit(Edit edit, precise inout Pose pose, inout Velocity velocity, precise inout Input queued) {
    if (edit.kind >= EDIT_FORCE && edit.kind <= EDIT_ANGULAR_IMPULSE) {
        applyLoad(edit, pose, velocity, queued);
        return;
    }
    if (edit.kind == EDIT_REFRAME) {
        reframe(edit, pose, velocity);
        return;
    }
    if (edit.kind == EDIT_WAKE) {
        return;
    }
    if (edit.kind == EDIT_WALK || edit.kind == EDIT_JUMP) {
        steer(edit, queued);
        return;
    }
    if (queued.hasTarget < AIRBORNE) {
        queued.hasTarget = 0u;
        queued.target = Pose(vec3(0.0), vec4(0.0));
    }
    if (edit.kind == EDIT_TARGET) {
        queued.hasTarget = 1u;
        queued.target = Pose(edit.vector, edit.extra);
    } else if (edit.kind == EDIT_POSE || edit.kind == EDIT_RESET) {
        pose = Pose(edit.vector, edit.extra);
        velocity.remainder = vec3(0.0);
        velocity.flags |= PLACED_BY_HAND;
    } else if (edit.kind == EDIT_VELOCITY) {
        velocity.linear = edit.vector;
    } else if (edit.kind == EDIT_ANGULAR_VELOCITY) {
        velocity.angular = edit.vector;
    }
    if (edit.kind >= EDIT_DROP_INPUTS) {
        queued = Input(vec3(0.0), 0u, vec3(0.0), 0.0, Pose(vec3(0.0), vec4(0.0)));
    }
    if (edit.kind >= EDIT_STOP) {
        velocity.linear = vec3(0.0);
        velocity.angular = vec3(0.0);
        velocity.remainder = vec3(0.0);
    }
    if (edit.kind == EDIT_RESET) {
        velocity.island = 0u;
        velocity.flags = 0u;
    }
}

// applyEdits is stage 1. The thread at the head of a body's chain applies all its edits, in order.
void applyEdits(uint i) {
    Edit head = readEdits(i);
    if (head.first == 0u) {
        return;
    }
    uint body = head.body;
    Pose pose = readPoses(body);
    Velocity velocity = readVelocities(body);
    Input queued = readInputs(body);
    for (uint next = i; next != NONE; ) {
        Edit edit = readEdits(next);
        next = edit.next;
        if (edit.kind == EDIT_DRIVE) {
            setDriving(edit, velocity, queued);
            continue;
        }
        applyEdit(edit, pose, velocity, queued);
        velocity.linear = unlocked(edit.locks, velocity.linear);
        velocity.angular = unlocked(edit.locks >> 3, velocity.angular);
        // A character that is thrown must land again.
        bool thrown = edit.kind == EDIT_VELOCITY || edit.kind == EDIT_IMPULSE || edit.kind == EDIT_IMPULSE_AT;
        if (thrown && queued.hasTarget == STANDING) {
            queued.hasTarget = AIRBORNE;
        }
        // A target disturbs sleepers only if it moves the body.
        if (edit.kind != EDIT_TARGET) {
            velocity.calm = 0u;
        }
    }
    writePoses(body, pose);
    writeVelocities(body, velocity);
    writeInputs(body, queued);
}
