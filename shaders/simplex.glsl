// The simplex of Gilbert, Johnson and Keerthi's search for the point of B − A nearest the origin.
// Its direction comes from cross products, and so stays true however near that point is.
#include "convex.glsl"

struct Probe {
    vec3 point; // of B − A
    vec3 onB;
};

struct Simplex {
    Probe corners[3];
    int count;
    vec3 direction; // of its nearest point
    float distance;
    vec3 onB;
};

Simplex simplexOf(Probe p) {
    vec3 direction = unitOr(p.point, vec3(0.0));
    return Simplex(Probe[3](p, p, p), 1, direction, snap(dot3(direction, p.point)), p.onB);
}

void tryEdge(precise inout Simplex best, Probe p, Probe q) {
    precise vec3 edge = q.point - p.point;
    float squared = dot3(edge, edge);
    float along = -dot3(edge, p.point);
    vec3 direction = unitOr(cross3(edge, cross3(p.point, q.point)), vec3(0.0));
    float distance = snap(dot3(direction, p.point));
    if (along >= TINY_SQUARED && along < squared && distance <= best.distance) {
        precise vec3 onB = p.onB + (q.onB - p.onB) * (along * inverseOf(squared));
        best = Simplex(Probe[3](p, q, q), 2, direction, distance, onB);
    }
}

void tryTriangle(precise inout Simplex best, Probe p, Probe q, Probe r) {
    precise vec3 u = q.point - p.point;
    precise vec3 v = r.point - p.point;
    vec3 area = cross3(u, v);
    vec3 normal = unitOr(area, vec3(0.0));
    float whole = dot3(normal, area);
    float shareQ = dot3(normal, cross3(v, p.point));
    float shareR = dot3(normal, cross3(p.point, u));
    precise float shares = shareQ + shareR;
    precise float sliver = ROUNDING * (dot3(u, u) + dot3(v, v));
    float height = snap(dot3(normal, p.point));
    if (min(shareQ, shareR) >= TINY_SQUARED && shares < whole && whole > sliver && abs(height) <= best.distance) {
        precise vec3 onB = p.onB + ((q.onB - p.onB) * shareQ + (r.onB - p.onB) * shareR) * inverseOf(whole);
        precise vec3 direction = normal * signOf(height);
        best = Simplex(Probe[3](p, q, r), 3, direction, abs(height), onB);
    }
}

// The nearest corner, edge or triangle that has the new point.
Simplex extended(Simplex old, Probe p) {
    precise Simplex best = simplexOf(p);
    for (int k = 0; k < 3; k++) {
        if (k < old.count) {
            tryEdge(best, p, old.corners[k]);
        }
    }
    for (int k = 0; k < 3; k++) {
        if (k < 2 * old.count - 3) {
            tryTriangle(best, p, old.corners[k], old.corners[(k + 1) % 3]);
        }
    }
    return best;
}
