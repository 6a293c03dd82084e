// Code generated from internal/engine/kernels/inputs_fields.go. DO NOT EDIT.
#include "batch/slots.glsl"
#include "common/dynamics.glsl"
#include "driver/loop_guard.glsl"
#include "inputs/displacement.glsl"

// The loads that fields give a body. The thread of its first collider sums those of all its parts, in their order.

// How far a field reaches into a body.
struct Exposure {
    vec3 force, torque;
    float volume, wet; // of all its parts; and what is under a fluid
    bool reached;
};

bool leadsAwakeBody(uint i) {
    Collider collider = readColliders(i);
    bool leads = collider.halfSize.x != 0.0 && (readSubstances(i).nextPart & LATER_PART) == 0u;
    return leads && readBodies(collider.body).kind == BODY_DYNAMIC && readVelocities(collider.body).island == 0u;
}

// A lone world has only the fields that act. In a batch each copy goes by its own step number.
bool actsOn(ForceField field, uint index) {
    bool acts = true;
    if (params.moreCopies != 0u) {
        uint step = stepOfCopy(index);
        acts = step >= field.step && (field.until == 0u || step < field.until);
    }
    return acts;
}

uint nextPartOf(uint part) { return (readSubstances(part).nextPart & ~LATER_PART) - 1u; }

bool isInField(ForceField field, Collider collider, vec3 centre, mat3 frame) {
    vec3 extent = extentOf(frame, collider.halfSize);
    precise vec3 sum = centre + extent;
    precise vec3 difference = centre - extent;
    return (collider.layer & field.mask) != 0u && !any(greaterThan(field.low, sum)) && !any(greaterThan(difference, field.high));
}

// It falls linearly from the centre to the radius.
vec3 radialForce(ForceField field, uint first) {
    Pose pose = readPoses(readColliders(first).body);
    bool reached = false;
    precise vec3 away = pose.position - field.vector;
    away = snap(away);
    precise float share = 1.0 - length3(away) * inverseOf(field.level);
    share = snap(share);
    for (uint part = first; part != NONE && share > 0.0 && !reached; part = nextPartOf(part)) {
        Collider collider = readColliders(part);
        mat3 frame = frameOf(compose(pose.rotation, collider.rotation));
        precise vec3 centre = pose.position + rotate(pose.rotation, collider.offset);
        reached = readSubstances(part).volume > 0.0 && isInField(field, collider, centre, frame);
    }
    if (!reached) {
        share = 0.0;
    }
    precise vec3 result = unitOr(away, vec3(0.0)) * (share * field.strength);
    return result;
}

// A fluid lifts with the weight of what is displaced, at the centre of that. A wind pushes with ½·ρ·A·|u|·u.
// Both are taken halfway through the step, or a body would bob ever higher.
Exposure exposureOf(ForceField field, uint first) {
    precise Exposure e = Exposure(vec3(0.0), vec3(0.0), 0.0, 0.0, false);
    uint body = readColliders(first).body;
    precise float halfStep = 0.5 * params.timestep;
    Velocity velocity = readVelocities(body);
    vec3 up = unitOr(-params.gravity, vec3(0.0, 1.0, 0.0));
    precise vec3 position = readPoses(body).position + velocity.linear * halfStep;
    precise vec3 angle = velocity.angular * halfStep;
    vec4 rotation = turned(readPoses(body).rotation, angle);
    for (uint part = first; part != NONE; part = nextPartOf(part)) {
        Collider collider = readColliders(part);
        float volume = readSubstances(part).volume;
        precise vec3 arm = rotate(rotation, collider.offset);
        mat3 frame = frameOf(compose(rotation, collider.rotation));
        precise vec3 sum = position + arm;
        precise float level = field.level - dot3(up, sum);
        e.volume = e.volume + volume;
        precise vec3 sum2 = position + arm;
        if (volume == 0.0 || !isInField(field, collider, sum2, frame) ||
                (field.kind == FIELD_FLUID && level < -sum3(collider.halfSize))) {
            continue;
        }
        precise vec3 flow = field.vector - (velocity.linear + cross3(velocity.angular, arm));
        flow = snap(flow);
        float share;
        vec3 centre;
        float shadow;
        displace(collider, snap(toLocal(frame, up)), level, snap(toLocal(frame, unitOr(flow, vec3(0.0)))), share, centre, shadow);
        precise vec3 force = flow * (0.5 * field.strength * (shadow * length3(flow)));
        if (field.kind == FIELD_FLUID) {
            precise float wet = share * volume;
            e.wet = e.wet + wet;
            force = params.gravity * (-field.strength * wet);
            arm = arm + toWorld(frame, centre);
        }
        force = within(force, MAX_LOAD);
        e.force = e.force + force;
        e.force = within(e.force, MAX_LOAD);
        e.torque = e.torque + cross3(arm, force);
        e.torque = within(e.torque, MAX_LOAD);
        e.reached = true;
    }
    return e;
}

// No drag does more in a step than bring a body to the speed of what drags it.
void addDrag(precise inout Exposure e, ForceField field, uint index) {
    Body body = readBodies(index);
    Velocity velocity = readVelocities(index);
    float mass = inverseOf(body.inverseMass);
    precise vec3 flow = field.vector - velocity.linear;
    flow = snap(flow);
    if (field.kind == FIELD_WIND) {
        precise float most = mass * params.inverseTimestep * length3(flow);
        precise float scale = min(most * inverseOf(max(length3(snap(e.force)), TINY)), 1.0);
        e.force = e.force * scale;
        e.torque = e.torque * scale;
        return;
    }
    precise float rate = min(field.drag * (e.wet * inverseOf(e.volume)), params.inverseTimestep);
    mat3 frame = frameOf(readPoses(index).rotation);
    vec3 inverse = max(body.inverseInertia, vec3(TINY_SQUARED));
    precise vec3 momentum = toLocal(frame, velocity.angular) * vec3(inverseOf(inverse.x), inverseOf(inverse.y),
            inverseOf(inverse.z));
    momentum = momentum * max(-signsOf(-body.inverseInertia), vec3(0.0)); // none about a locked axis
    e.force = e.force + flow * (mass * rate);
    e.torque = e.torque - toWorld(frame, momentum) * rate;
}

// foreseeBlasts adds the radial fields to a body's prediction, so that it has its contacts in the step that one throws it.
void foreseeBlasts(uint i) {
    if (!leadsAwakeBody(i)) {
        return;
    }
    uint body = readColliders(i).body;
    precise Rates predicted = readPredictions(body);
    for (uint k = 0u; k < params.fields; k++) {
        ForceField field = readFields(k);
        if (field.kind == FIELD_RADIAL && actsOn(field, i)) {
            precise vec3 change = radialForce(field, i) * (readBodies(body).inverseMass * params.timestep);
            predicted.linear = predicted.linear + within(change, MAX_LOAD);
            predicted.linear = snap(capped(predicted.linear, MAX_SPEED));
        }
    }
    writePredictions(body, predicted);
    checkLoopsStillRun();
}

// applyFields adds every field's load to a body's input, once the step is sure to finish.
void applyFields(uint i) {
    if (!leadsAwakeBody(i)) {
        return;
    }
    uint body = readColliders(i).body;
    precise Input queued = readInputs(body);
    for (uint k = 0u; k < params.fields; k++) {
        ForceField field = readFields(k);
        if (!actsOn(field, i)) {
            continue;
        }
        precise Exposure e = Exposure(vec3(0.0), vec3(0.0), 0.0, 0.0, false);
        if (field.kind == FIELD_RADIAL) {
            e.force = radialForce(field, i);
        } else {
            e = exposureOf(field, i);
        }
        if (e.reached) {
            addDrag(e, field, body);
        }
        queued.force = queued.force + e.force;
        queued.force = snap(within(queued.force, HUGE));
        queued.torque = queued.torque + e.torque;
        queued.torque = snap(within(queued.torque, HUGE));
    }
    writeInputs(body, queued);
    checkLoopsStillRun();
}
