// Lists the touches and the events without gaps. An event's point is the step's centre of
// pressure, carried along with body B.
#include "plane.glsl"

void listEvents(uint i) {
    uint report = reports[i];
    if (report == 0u) {
        return;
    }
    Anchor anchor = readAnchors(i);
    Manifold m = readManifolds(i);
    Couple couple = Couple(m.bodyA, m.bodyB, readColliders(anchor.a).generation, readColliders(anchor.b).generation);
    writeTouches(marks[i] - 1u, Touch(anchor.a, anchor.b, anchor.triangle, anchor.flags & FLAG_SENSORS, couple));
    if (report == REPORT_TOUCHING) {
        return;
    }
    report |= anchor.flags & FLAG_SENSORS;
    Tally tally = readTallies(i);
    Plane plane = planeOf(m.normal);
    float scale = inverseOf(max(tally.load, TINY));
    precise vec3 offset = plane.first * (tally.momentU * scale) + plane.second * (tally.momentV * scale);
    precise vec3 point = readPoses(m.bodyB).position + (m.armB + offset);
    writeEvents(marks[counters.manifolds + i] - 1u - counters.touches, Event(couple, point, tally.load, m.normal, report));
}
