// Code generated from internal/engine/kernels/solver_conveyors.go. DO NOT EDIT.
#include "common/contact_control.glsl"
#include "common/manifolds.glsl"

// Friction takes the slip between two surfaces, each of which may move over its body as a belt does:
//
//     slip = (v_B + ω_B×r_B + u_B) − (v_A + ω_A×r_A + u_A)
//
// Only its part in the contact's plane counts, so a surface velocity u presses on nothing.

// conveyManifolds finds u_B − u_A for each manifold.
void conveyManifolds(uint i) {
    Anchor anchor = readAnchors(i);
    Rolling rolling = readRollings(i);
    Plane p = planeOf(readManifolds(i).normal);
    precise vec3 velocity = surfaceVelocityOf(anchor.b) - surfaceVelocityOf(anchor.a);
    rolling.conveyedU = snap(dot3(velocity, p.first));
    rolling.conveyedV = snap(dot3(velocity, p.second));
    writeRollings(i, rolling);
}
