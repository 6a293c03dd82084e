// Stage 1. The thread at the head of a body's chain applies all its edits, in order.
#include "locks.glsl"

void applyLoad(Edit edit, Pose pose, inout Velocity velocity, inout Input queued) {
    bool turns = edit.kind == EDIT_TORQUE || edit.kind == EDIT_ANGULAR_IMPULSE;
    precise vec3 linear = turns ? vec3(0.0) : edit.vector;
    precise vec3 angular = turns ? edit.vector : vec3(0.0);
    if (edit.kind == EDIT_FORCE_AT || edit.kind == EDIT_IMPULSE_AT) {
        angular = cross3(edit.extra.xyz - pose.position, linear);
    }
    if (edit.kind <= EDIT_TORQUE) {
        linear = queued.force + linear;
        angular = queued.torque + angular;
        queued.force = snap(within(linear, HUGE));
        queued.torque = snap(within(angular, HUGE));
    } else {
        linear = linear * edit.inverseMass;
        Rates change = pastLocks(edit.locks, pose.rotation, edit.inverseInertia, linear, spinFrom(pose.rotation, edit.inverseInertia, angular));
        linear = velocity.linear + change.linear;
        angular = velocity.angular + change.angular;
        velocity.linear = snap(capped(linear, MAX_SPEED));
        velocity.angular = snap(capped(angular, MAX_ANGULAR_SPEED));
    }
}

// The body stays where it is and moves as it did, about another centre of mass and other axes.
void reframe(Edit edit, inout Pose pose, inout Velocity velocity) {
    vec3 arm = rotate(pose.rotation, edit.vector);
    precise vec3 position = pose.position + arm;
    precise vec3 linear = velocity.linear + cross3(velocity.angular, arm);
    pose = Pose(snap(within(position, MAX_COORDINATE)), snap(turned(compose(pose.rotation, edit.extra), vec3(0.0))));
    velocity.linear = snap(capped(linear, MAX_SPEED));
}

void applyEdit(Edit edit, inout Pose pose, inout Velocity velocity, inout Input queued) {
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
    queued.hasTarget = 0u;
    queued.target = Pose(vec3(0.0), vec4(0.0));
    if (edit.kind == EDIT_TARGET) {
        queued.hasTarget = 1u;
        queued.target = Pose(edit.vector, edit.extra);
    }
    if (edit.kind == EDIT_POSE || edit.kind == EDIT_RESET) {
        pose = Pose(edit.vector, edit.extra);
    }
    if (edit.kind == EDIT_VELOCITY) {
        velocity.linear = edit.vector;
    }
    if (edit.kind == EDIT_ANGULAR_VELOCITY) {
        velocity.angular = edit.vector;
    }
    if (edit.kind >= EDIT_DROP_INPUTS) {
        queued.force = vec3(0.0);
        queued.torque = vec3(0.0);
    }
    if (edit.kind >= EDIT_STOP) {
        velocity.linear = vec3(0.0);
        velocity.angular = vec3(0.0);
    }
    if (edit.kind == EDIT_RESET) {
        velocity.island = 0u;
    }
}

void applyEdits(uint i) {
    Edit edit = readEdits(i);
    if (edit.first == 0u) {
        return;
    }
    Pose pose = readPoses(edit.body);
    Velocity velocity = readVelocities(edit.body);
    Input queued = readInputs(edit.body);
    for (uint next = i; next != NONE; next = edit.next) {
        edit = readEdits(next);
        applyEdit(edit, pose, velocity, queued);
        velocity.linear = unlocked(edit.locks, velocity.linear);
        velocity.angular = unlocked(edit.locks >> 3, velocity.angular);
        // A target disturbs sleepers only if it moves the body.
        if (edit.kind != EDIT_TARGET) {
            velocity.calm = 0u;
        }
    }
    writePoses(edit.body, pose);
    writeVelocities(edit.body, velocity);
    writeInputs(edit.body, queued);
}
