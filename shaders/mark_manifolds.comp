// Decides what each manifold reports. Touching begins when a pair pushes or overlaps, and lasts
// while a step leaves it within TOUCH_GAP.
#include "plane.glsl"

bool wasTouching(uint a, uint b) {
    uint low = 0u;
    uint high = params.oldTouches;
    while (low < high) {
        uint middle = (low + high) >> 1;
        Touch touch = readTouches(middle);
        if (touch.b == b && touch.a == a) {
            return true;
        }
        if (touch.b < b || (touch.b == b && touch.a < a)) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    return false;
}

uint reportOf(uint i) {
    Anchor anchor = readAnchors(i);
    if (params.events == EVENTS_WATCHED && ((readColliders(anchor.a).traits | readColliders(anchor.b).traits) & TRAIT_WATCHED) == 0u) {
        return 0u;
    }
    Manifold m = readManifolds(i);
    Seen a = readSeens(m.bodyA);
    Seen b = readSeens(m.bodyB);
    precise vec4 gap = m.gap + openingOf(m, planeOf(m.normal), relativeTo(m, a.moved, a.turned, b.moved, b.turned));
    float load = readTallies(i).load;
    bool meets = load > 0.0 || least(min(gap, m.gap)) <= -TINY;
    if (!meets && least(gap) > TOUCH_GAP) {
        return 0u;
    }
    // A change of type can swap a pair's A and B.
    bool known = wasTouching(anchor.a, anchor.b) || wasTouching(anchor.b, anchor.a);
    uint report = load > params.minImpulse ? REPORT_CONTACT : 0u;
    if (known) {
        return report | REPORT_TOUCHING;
    }
    return meets ? report | REPORT_TOUCHING | REPORT_BEGIN : 0u;
}

void markManifolds(uint i) {
    uint report = reportOf(i);
    reports[i] = report;
    marks[i] = report & REPORT_TOUCHING;
    marks[counters.manifolds + i] = report > REPORT_TOUCHING ? 1u : 0u;
}
