// The step is now sure to fit, so the new manifolds replace the old. Each leaves its bodies last
// step's push, and a claim on their mass whose weight is the lighter body's mass.
#include "plane.glsl"

void adoptManifolds(uint i) {
    if (verdicts[i] == PAIR_APART) {
        return;
    }
    Contact contact = readContacts(i);
    Manifold m = contact.manifold;
    uint row = ranks[i] - 1u;
    writeAnchors(row, contact.anchor);
    writeManifolds(row, m);
    writeImpulses(row, contact.impulse);
    float weight = inverseOf(max(max(readBodies(m.bodyA).inverseMass, readBodies(m.bodyB).inverseMass), TINY));
    if ((contact.anchor.flags & FLAG_IMPACT) != 0u) {
        weight = -weight;
    }
    writePushes(row, pushOf(m, planeOf(m.normal), pressureOf(m, contact.impulse.normal), contact.impulse, weight));
}
