// Code generated from internal/engine/kernels/solver_materials.go. DO NOT EDIT.
#include "common/manifolds.glsl"
#include "common/rounding.glsl"

// A triangle's friction and restitution are in X and Y, and their rules in the word.
Datum materialOf(uint mesh, uint triangle) {
    uint number = (readGeometry(mesh + MESH_HEADER + 3u * triangle + 1u).word >> MATERIAL_SHIFT) % 128u;
    return readGeometry(mesh + readGeometry(mesh + MATERIALS_PLACE).word + number);
}

// paintManifolds gives each manifold on a mesh with materials the friction and the restitution of its triangle.
void paintManifolds(uint i) {
    Anchor anchor = readAnchors(i);
    Collider mesh = readColliders(anchor.a);
    Collider other = readColliders(anchor.b);
    if ((mesh.traits & TRAIT_MATERIALS) == 0u) {
        return;
    }
    Datum material = materialOf(mesh.data, anchor.triangle);
    Manifold m = readManifolds(i);
    m.friction = roundedFriction(combined(material.vector.x, other.friction, material.word, other.rules, COMBINE_GEOMETRIC));
    writeManifolds(i, m);
    if (params.anyBounce != 0u) {
        ImpactVelocity impact = readImpactVelocities(i);
        impact.restitution = snap(combined(material.vector.y, other.restitution, material.word >> 8, other.rules >> 8,
                COMBINE_MAXIMUM));
        writeImpactVelocities(i, impact);
    }
}
