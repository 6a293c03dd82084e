// Code generated from internal/engine/kernels/batch_arrays.go. DO NOT EDIT.
#include "batch/slots.glsl"
#include "joints/rows.glsl"

// applyLoads does what an edit of force and one of torque do.
void applyLoads(uint i) {
    Load load = readLoads(i);
    if (load.body == NONE || readBodies(load.body).kind != BODY_DYNAMIC) {
        return;
    }
    precise Input queued = readInputs(load.body);
    Velocity velocity = readVelocities(load.body);
    queued.force = queued.force + load.force;
    queued.force = snap(within(queued.force, HUGE));
    queued.torque = queued.torque + load.torque;
    queued.torque = snap(within(queued.torque, HUGE));
    velocity.calm = 0u;
    writeInputs(load.body, queued);
    writeVelocities(load.body, velocity);
}

// sumContacts finds the net force of a body's contacts: along their normals the mean over the step, and across
// them that of the last substep. A sleeper keeps what it had.
void sumContacts(uint i) {
    uint body = inCopy(readGauges(slotOf(i)).slot, copyOf(i));
    if (readVelocities(body).island != 0u) {
        return;
    }
    precise vec3 sum = vec3(0.0);
    for (uint k = linkStarts[body]; k < linkStarts[body + 1u] && links[k] < 2u * counters.manifolds; k++) {
        uint row = links[k] >> 1;
        Plane p = planeOf(readManifolds(row).normal);
        Impulse impulse = readImpulses(row);
        precise vec3 friction = (p.first * impulse.dragU + p.second * impulse.dragV) * params.inverseSubstep;
        precise vec3 force = p.normal * (readTallies(row).load * params.inverseTimestep) + friction;
        if ((links[k] & 1u) == 0u) {
            force = -force;
        }
        sum = sum + force;
    }
    writeFeelings(i, Felt(snap(sum)));
}

// aimRays takes the fixed rays along with their bodies.
void aimRays(uint i) {
    precise Ray ray = readFixedRays(i);
    if (ray.ignore != NONE) {
        Pose pose = readPoses(ray.ignore);
        ray.origin = pose.position + rotate(pose.rotation, ray.origin);
        ray.origin = snap(ray.origin);
        ray.direction = snap(rotate(pose.rotation, ray.direction));
    }
    ray.copy = copyOf(i);
    writeRays(i, ray);
}

void noteReading(uint number, uint which, float value) { readings[inCopy(number, which)] = floatBitsToUint(value); }

void noteVector(uint number, uint which, vec3 v) {
    noteReading(number, which, v.x);
    noteReading(number + 1u, which, v.y);
    noteReading(number + 2u, which, v.z);
}

// takeReadings packs what the host reads of the copies, so that one copy brings it all.
void takeReadings(uint i) {
    Gauge gauge = readGauges(slotOf(i));
    uint which = copyOf(i);
    uint index = inCopy(gauge.slot, which);
    if (gauge.kind == GAUGE_CONTACTS) {
        noteVector(gauge.first, which, readFeelings(i).force);
    } else if (gauge.kind == GAUGE_BODY) {
        Pose pose = readPoses(index);
        Velocity velocity = readVelocities(index);
        noteVector(gauge.first, which, pose.position);
        noteVector(gauge.first + 3u, which, pose.rotation.xyz);
        noteReading(gauge.first + 6u, which, pose.rotation.w);
        noteVector(gauge.first + 7u, which, velocity.linear);
        noteVector(gauge.first + 10u, which, velocity.angular);
    } else if (gauge.kind == GAUGE_AXIS) {
        JointState state = readJointStates(index);
        noteReading(gauge.first, which, rowOf(state.values, int(gauge.row)));
        noteReading(gauge.first + 1u, which, rowOf(state.rates, int(gauge.row)));
    } else if (gauge.kind == GAUGE_RAY) {
        float distance = readHits(index).distance;
        if (readHits(index).body == NONE) {
            distance = readFixedRays(index).reach;
        }
        noteReading(gauge.first, which, distance);
    }
}
