// Code generated from internal/engine/kernels/common_contact_control.go. DO NOT EDIT.
#include "math/rotation.glsl"

// A collider's options, in world space at the pose that its body has now.

vec3 turnedWith(Collider collider, vec3 v) { return rotate(readPoses(collider.body).rotation, rotate(collider.rotation, v)); }

vec3 surfaceVelocityOf(uint index) {
    vec3 velocity = vec3(0.0);
    Collider collider = readColliders(index);
    if ((collider.traits & TRAIT_CONVEYOR) != 0u) {
        velocity = turnedWith(collider, readOptionsOfColliders(index).surfaceVelocity);
    }
    return velocity;
}

// The part of a collider's surface velocity that lies in the plane of a contact.
vec3 conveyedAlong(uint index, vec3 normal) {
    vec3 velocity = surfaceVelocityOf(index);
    precise vec3 result = velocity - normal * dot3(velocity, normal);
    return result;
}

// Whether a collider stops what touches it where a normal leads out of it. Only a one-way one may not.
bool stopsAlong(uint index, vec3 outward) {
    bool stops = true;
    Collider collider = readColliders(index);
    if ((collider.traits & TRAIT_ONE_WAY) != 0u) {
        stops = dot3(turnedWith(collider, readOptionsOfColliders(index).oneWay), outward) > ONE_WAY_COSINE;
    }
    return stops;
}

// The normal leads from a to b.
bool stopEachOther(uint a, uint b, vec3 normal) { return stopsAlong(a, normal) && stopsAlong(b, -normal); }
