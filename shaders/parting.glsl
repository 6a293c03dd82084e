// The plane that best parts two convex shapes: the unit n with the greatest
//
//     gap(n) = min over B of n·b − max over A of n·a.
//
// Shapes that are apart get it from their nearest points. Shapes that touch or overlap are first
// moved along the best n so far until they stand a little apart, which gives a better n, and so on.
// So no search meets a degenerate simplex, and the gap is always the true one for its normal.
// Directions are in the frame of A, and points are measured from the centre of B.
#include "heading.glsl"
#include "simplex.glsl"

struct Duo {
    Convex a, b;
    mat3 axes; // of B
    vec3 apart;
    float size; // of the thinner
};

struct Parting {
    vec3 normal; // from A to B
    float gap;
    vec3 onB;
};

vec3 lowestOf(Duo d, vec3 normal) { return toWorld(d.axes, supportOf(d.b, snap(toLocal(d.axes, -normal)))); }

Probe probeOf(Duo d, vec3 normal) {
    vec3 onA = vec3(0.0);
    if (d.a.shape != SHAPE_PLANE) {
        onA = supportOf(d.a, normal);
    }
    vec3 onB = lowestOf(d, normal);
    precise vec3 point = onB + (d.apart - onA);
    return Probe(snap(point), onB);
}

// One search for the nearest points, if held with the cores held apart. It is exact if they were
// apart anyway, or once the gap is known to be enough.
Parting searchFrom(Duo d, vec3 start, bool held, float enough, out bool exact) {
    precise Parting best = Parting(start, -HUGE, vec3(0.0));
    Probe none = Probe(vec3(0.0), vec3(0.0));
    precise Simplex nearest = Simplex(Probe[3](none, none, none), 0, start, HUGE, vec3(0.0));
    precise vec3 shift = vec3(0.0);
    precise float tolerance = CONVERGED * d.size;
    exact = held;
    for (uint turn = 0u; turn < NEAREST_STEPS; turn++) {
        precise Probe p = probeOf(d, nearest.direction);
        float gap = snap(dot3(nearest.direction, p.point));
        if (gap > best.gap) {
            best = Parting(nearest.direction, gap, vec3(0.0));
        }
        if (best.gap >= enough) {
            exact = true;
            break;
        }
        precise float lack = STAND_OFF * d.size - best.gap;
        if (turn == 0u && held && lack > 0.0) {
            shift = start * lack;
            exact = false;
        }
        p.point = snap(p.point + shift);
        precise float doubt = nearest.distance - dot3(nearest.direction, p.point);
        precise Simplex next = extended(nearest, p);
        if (doubt <= tolerance || next.distance > nearest.distance || next.distance < TINY || (next.direction == nearest.direction && turn > 0u)) {
            break;
        }
        nearest = next;
    }
    best.onB = nearest.onB;
    return best;
}

vec3 diagonalOf(int attempt) {
    precise vec3 diagonal = vec3(1.0) - unitAxis(attempt & 3) * 2.0;
    return unitOr(diagonal, diagonal);
}

// Attempt 1 is the line of the centres; 2 to 4 are A's axes, or lead out over a triangle's edges; 5 to 7 are
// B's axes. Then come four diagonals of each shape, and from 16 their opposites.
vec3 startOf(Duo d, int attempt) {
    precise vec3 toB = d.apart;
    int k = (attempt + 1) % 3;
    precise vec3 axis = unitAxis(k);
    if (d.a.shape == SHAPE_MESH) {
        vec3 from = readGeometry(d.a.data + uint(k)).vector;
        precise vec3 edge = readGeometry(d.a.data + uint(k + 1) % 3u).vector - from;
        precise vec3 across = readGeometry(d.a.data + uint(k + 2) % 3u).vector - from;
        toB = toB - (from + (edge + across) * THIRD);
        if (attempt >= 2 && attempt < 5) {
            return unitOr(cross3(edge, cross3(edge, across)), axis);
        }
    }
    if (attempt >= 8) {
        axis = diagonalOf(attempt);
    }
    if (attempt >= 5 && (attempt & 4) != 0) {
        axis = toWorld(d.axes, axis);
    }
    if (attempt >= 16) {
        toB = -toB;
    }
    axis = snap(axis * signOf(dot3(axis, toB)));
    return attempt == 1 ? unitOr(toB, vec3(0.0, 1.0, 0.0)) : axis;
}

// Searching leads from start, whose gap is last, to the nearest local optimum. So a deep overlap gets more
// attempts, and a very deep one more still. The first of those begins with the cores where they are, in case
// they do not overlap at all.
Parting descend(Duo d, vec3 start, float last, float enough) {
    precise Parting best = Parting(vec3(0.0), -HUGE, vec3(0.0));
    precise float tolerance = CONVERGED * d.size;
    precise float deep = DEEP * d.size;
    precise float sunk = -0.25 * d.size;
    int attempt = 0;
    uint rounds = 0u;
    for (uint search = 0u; search < MOST_SEARCHES; search++) {
        bool held = attempt != 1 || rounds > 0u;
        bool exact;
        precise Parting found = searchFrom(d, start, held, enough, exact);
        // An attempt is given up once it lags far behind the best, or heads for the same normal.
        precise float lagging = 1.15625 * best.gap;
        bool promising = attempt < 2 || found.gap >= best.gap || (found.gap > lagging && dot3(found.normal, best.normal) < 0.984375);
        if (found.gap >= best.gap && (held || exact)) {
            best = found;
        }
        precise float progress = found.gap - last;
        start = found.normal;
        last = found.gap;
        rounds++;
        if (!promising || exact || progress <= tolerance || rounds >= DESCENT_ROUNDS) {
            attempt++;
            if (best.gap > -deep || attempt == 24 || (attempt == 8 && best.gap > sunk)) {
                break;
            }
            start = startOf(d, attempt);
            last = -HUGE;
            rounds = 0u;
        }
    }
    return best;
}

// facetOf for either shape, with v and the normal leading from A to B.
Facet facingOf(Duo d, bool ofA, vec3 v, float offsets) {
    precise Facet facing = facetOf(ofA ? d.a : d.b, ofA ? v : snap(toLocal(d.axes, -v)), offsets);
    if (!ofA) {
        facing.normal = snap(-toWorld(d.axes, facing.normal));
    }
    return facing;
}

// Beyond reach the gap may fall short. A face wins if it is within the share bias of the best, and
// A's before B's, so that a resting shape has a normal that is exact and does not flicker.
Parting separateConvex(Duo d, float reach, float bias) {
    precise float rounding = d.a.rounding + d.b.rounding;
    precise Parting best = Parting(vec3(0.0), -HUGE, vec3(0.0));
    precise float toMatch = 0.0;
    precise float enough = reach + rounding;
    int line = d.a.shape >= SHAPE_MESH ? 1 : 0; // the guess that most often ends it comes first
    vec3 free = vec3(0.0);
    // Three guesses come before the search, and two faces after it. One loop keeps the code small.
    for (int k = 0; k < 5; k++) {
        if (k == 3) {
            if (d.a.shape != SHAPE_MESH || !isBall(d.b)) { // else a guess was right: the face, or the rim
                best = descend(d, best.normal, best.gap, enough);
            }
            if (best.gap >= enough) {
                break;
            }
            free = best.normal;
            toMatch = best.gap - bias * d.size;
        }
        precise Facet facing;
        if (k == line) {
            facing = Facet(headingOf(d.a, d.apart), 0u, false);
        } else {
            facing = facingOf(d, k < 2 || k == 4, k < 3 ? d.apart : free, k < 3 ? 1.0 : 0.0);
        }
        precise Probe p = probeOf(d, facing.normal);
        float gap = snap(dot3(facing.normal, p.point));
        if (k < 3 ? gap > best.gap : facing.level && gap >= toMatch) {
            best = Parting(facing.normal, gap, k < 3 ? p.onB : best.onB);
        }
        if (k < 3 && (d.a.shape == SHAPE_PLANE || best.gap >= enough)) {
            break;
        }
    }
    precise Parting found = Parting(best.normal, best.gap - rounding, best.onB - best.normal * d.b.rounding);
    if (best.gap >= enough) { // whatever the rounding of that sum
        found.gap = max(found.gap, reach);
    }
    return found;
}
