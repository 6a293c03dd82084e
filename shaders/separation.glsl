// The axis that best separates two shapes. Everything here is in the frame of A.
#include "math.glsl"

struct Pairing {
    vec3 halfA, halfB;
    bool sphereA, sphereB;
    mat3 axes; // of B
};

struct Separation {
    vec3 normal; // from A to B
    float gap;
    int feature; // of two boxes: 0–2 a face of A, 3–5 a face of B, then 3·(A's edge) + (B's edge)
};

vec3 unitAxis(int i) { return vec3(i == 0 ? 1.0 : 0.0, i == 1 ? 1.0 : 0.0, i == 2 ? 1.0 : 0.0); }

int greatestAxis(vec3 v) {
    int axis = v.y > v.x ? 1 : 0;
    return v.z > max(v.x, v.y) ? 2 : axis;
}

vec3 signsOf(vec3 v) { return vec3(signOf(v.x), signOf(v.y), signOf(v.z)); }

Separation separatePoint(vec3 halfSize, vec3 point) {
    precise vec3 beyond = snap(abs(point) - halfSize);
    precise vec3 outside = signsOf(point) * max(beyond, vec3(0.0));
    float squared = dot3(outside, outside);
    if (squared < TINY_SQUARED) {
        precise vec3 face = unitAxis(greatestAxis(beyond)) * signsOf(point);
        return Separation(face, greatest(beyond), 0);
    }
    float scale = inverseRoot(squared);
    precise vec3 normal = outside * scale;
    precise float gap = squared * scale;
    return Separation(normal, gap, 0);
}

// The separating axis test. A face of A wins a near tie, then a face of B, so that the choice
// does not flicker between steps.
Separation separateBoxes(Pairing p, vec3 apart) {
    precise vec3 gapsA = (abs(apart) - p.halfA) - extentOf(p.axes, p.halfB);
    int face = greatestAxis(gapsA);
    Separation best = Separation(unitAxis(face), greatest(gapsA), face);
    for (int j = 0; j < 3; j++) {
        precise float gap = (abs(dot3(p.axes[j], apart)) - p.halfB[j]) - dot3(abs(p.axes[j]), p.halfA);
        precise float toBeat = best.gap + 0.5 * SLOP;
        if (gap > toBeat) {
            best = Separation(p.axes[j], gap, 3 + j);
        }
    }
    for (int j = 0; j < 3; j++) {
        // Edge j of B against all three of A. The axes are not of unit length, so gaps are compared
        // as signed squares, and only a winner needs a root.
        vec3 edge = abs(p.axes[j]);
        int next = (j + 1) % 3;
        int last = (j + 2) % 3;
        precise vec3 squared = edge.yzx * edge.yzx + edge.zxy * edge.zxy;
        precise vec3 reachA = p.halfA.yzx * edge.zxy + p.halfA.zxy * edge.yzx;
        precise vec3 reachB = abs(p.axes[last]) * p.halfB[next] + abs(p.axes[next]) * p.halfB[last];
        precise vec3 gaps = (abs(cross3(p.axes[j], apart)) - reachA) - reachB;
        for (int i = 0; i < 3; i++) {
            precise float toBeat = best.gap + (SLOP + EDGE_BIAS * abs(best.gap));
            precise float lead = gaps[i] * abs(gaps[i]) - (toBeat * abs(toBeat)) * squared[i];
            if (lead >= TINY_SQUARED && squared[i] > PARALLEL_SQUARED) {
                float scale = inverseRoot(squared[i]);
                precise Separation crossing = Separation(cross3(unitAxis(i), p.axes[j]) * scale, gaps[i] * scale, 6 + 3 * i + j);
                best = crossing;
            }
        }
    }
    precise vec3 normal = best.normal * signOf(dot3(best.normal, apart));
    return Separation(normal, best.gap, best.feature);
}

Separation separate(Pairing p, vec3 apart) {
    precise Separation s;
    if (p.sphereB) {
        s = separatePoint(p.sphereA ? vec3(0.0) : p.halfA, apart);
        float radiusA = p.sphereA ? p.halfA.x : 0.0;
        s.gap = s.gap - (radiusA + p.halfB.x);
    } else if (p.sphereA) {
        s = separatePoint(p.halfB, toLocal(p.axes, -apart));
        s.normal = -toWorld(p.axes, s.normal);
        s.gap = s.gap - p.halfA.x;
    } else {
        s = separateBoxes(p, apart);
    }
    return s;
}
