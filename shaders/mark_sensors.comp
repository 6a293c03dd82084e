// A sensor's manifold only measures. Its plane is endless, so a body that passes beside the sensor
// would seem to enter: the plane counts only if the narrowphase's sweep really hit. A sweep that
// missed leaves gaps that just close in the step, and one that has far to go leaves room for a spin.
#include "plane.glsl"

bool isCrossing(Manifold m, Placed a, Placed b) {
    precise float travel = dot3(a.linear - b.linear, m.normal) * params.timestep;
    precise float left = least(m.gap) - travel;
    precise vec4 ahead = m.gap + openingOf(m, planeOf(m.normal), relativeTo(m, a.linear, a.angular, b.linear, b.angular)) * params.timestep;
    return left <= -SLOP || (left > travel && least(ahead) <= -SLOP);
}

void markSensors(uint i) {
    uint flags = (readBounds(pairsA[i]).traits & TRAIT_SENSOR) != 0u ? FLAG_SENSOR_A : 0u;
    flags |= (readBounds(pairsB[i]).traits & TRAIT_SENSOR) != 0u ? FLAG_SENSOR_B : 0u;
    if (flags == 0u || verdicts[i] == PAIR_APART) {
        return;
    }
    precise Contact contact = readContacts(i);
    if (isCrossing(contact.manifold, readPlacements(pairsA[i]), readPlacements(pairsB[i]))) {
        flags |= FLAG_CROSSING;
    }
    contact.anchor.flags = (contact.anchor.flags & (FLAG_POINTS | FLAG_KEEPABLE)) | flags;
    contact.impulse = Impulse(vec4(0.0), 0.0, 0.0, 0.0, 0.0);
    writeContacts(i, contact);
}
