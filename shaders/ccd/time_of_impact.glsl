// Code generated from internal/engine/kernels/ccd_time_of_impact.go. DO NOT EDIT.
#include "ccd/paths.glsl"
#include "common/contact_control.glsl"
#include "narrowphase/gjk.glsl"
#include "narrowphase/sat.glsl"
#include "shapes/extents.glsl"
#include "shapes/mesh_bvh.glsl"

// When a moving shape B first comes too close to a convex piece of an obstacle A, by conservative
// advancement. A plane that is fixed to A and parts the two can lose at most
//
//     closing·t + bend·t²/2
//
// of its gap in a time t, so the search goes on to where that would use up the gap, and looks again.

struct SweptPair {
    Course a, b;
    vec3 offsetA;
    vec4 rotationA, rotationB; // of the colliders in their bodies
    bool whole;                // B is the whole of a collider, and not its core point alone
    vec3 offsetB;
    float radius; // turning B about its centre moves its surface by at most this much a radian
    float size;   // half the collider's thickness
    float sink;   // how deep the whole of it may go
    uint cost;    // of one probe
    bool plain;   // both colliders are spheres or boxes
    bool oneWay;  // either is
    uint colliderA, colliderB;
};

// The pair at one time, in world space.
struct PairPose {
    mat3 frameA;
    vec3 arm, between; // to B's centre, from that of its own body and from that of A's
    vec3 axisB;
};

// A plane that is fixed to A loses at most closing·t + bend·t²/2 of its gap in a time t.
struct ClosingBound {
    float closing, bend;
};

Stop noStop() { return Stop(vec3(0.0), 0.0, 1.0, NONE); }

PairPose posePair(SweptPair c, float time, precise inout ConvexPair d) {
    precise PairPose s = PairPose(mat3(0.0), vec3(0.0), vec3(0.0), vec3(0.0));
    vec4 bodyA = rotationAt(c.a, time);
    vec4 bodyB = rotationAt(c.b, time);
    vec4 turnA = compose(bodyA, c.rotationA);
    s.frameA = frameOf(turnA);
    s.arm = rotate(bodyB, c.offsetB);
    s.between = c.b.position - c.a.position + (c.b.travel - c.a.travel) * time + s.arm;
    d.apart = s.between - rotate(bodyA, c.offsetA);
    d.apart = snap(toLocal(s.frameA, d.apart));
    d.axes = frameOf(compose(conjugate(turnA), compose(bodyB, c.rotationB)));
    s.axisB = toWorld(s.frameA, d.axes[1]);
    return s;
}

// A bound on the acceleration of B's centre as A sees it, along a direction that A and B turn so fast.
float bendOf(SweptPair c, PairPose s, float swingA, float swingB) {
    float orbit = length3(c.offsetB);
    if (swingA == 0.0 && orbit == 0.0) {
        return 0.0;
    }
    float spinA = length3(c.a.spin);
    float spinB = length3(c.b.spin);
    precise vec3 difference = c.b.travel - c.a.travel;
    precise float speed = length3(difference) + spinB * orbit;
    precise float result = swingB * spinB * orbit + swingA * (2.0 * speed + spinA * (length3(s.between) + speed));
    return result;
}

// A round shape's spin about its own axis does not count, so a wheel is cheap.
ClosingBound closingBoundOf(SweptPair c, PairPose s, vec3 normal, bool isRound) {
    precise vec3 velocity = c.b.travel - c.a.travel + cross3(c.b.spin, s.arm) - cross3(c.a.spin, s.between);
    precise float swingB = length3(cross3(c.b.spin, normal));
    precise float tilting = swingB;
    float swingA = 0.0;
    if (c.a.spin != vec3(0.0)) {
        precise vec3 spin = c.b.spin - c.a.spin;
        swingA = length3(cross3(c.a.spin, normal));
        tilting = length3(cross3(spin, normal)) + length3(spin) * min(swingA, 1.0);
        swingB = swingB + length3(c.b.spin) * min(swingA, 1.0);
    }
    if (isRound) {
        tilting = min(tilting, length3(cross3(c.b.spin, s.axisB)) + swingA);
    }
    precise float closing = tilting * c.radius - dot3(normal, velocity);
    return ClosingBound(snap(closing), snap(bendOf(c, s, swingA, swingB)));
}

// The time in which a threat can use up some room.
float spanOf(ClosingBound t, float room) {
    precise float end = t.closing * t.closing + 2.0 * t.bend * room;
    end = root(end);
    if (t.closing > 0.0) {
        precise float divisor = end + t.closing;
        precise float product = 2.0 * room * inverseOf(divisor);
        return snap(product);
    }
    precise float product = (end - t.closing) * inverseOf(max(t.bend, TINY));
    return snap(product);
}

SeparatingPlane separatingPlaneOf(ConvexPair d, bool plain) {
#ifdef ALL_SHAPES
    if (!plain) {
        return separateConvex(d, HUGE, CONVERGED);
    }
#endif
    Pairing p = Pairing(d.a.form, d.b.form, d.a.shape != SHAPE_BOX, d.b.shape != SHAPE_BOX, d.axes, 0.0);
    if (p.sphereA) {
        p.halfA = vec3(d.a.rounding);
    }
    if (p.sphereB) {
        p.halfB = vec3(d.b.rounding);
    }
    Separation found = separate(p, d.apart);
    return SeparatingPlane(snap(found.normal), found.gap, vec3(0.0));
}

// The gap at which B is stopped. What starts deeper than it should be may sink a little further, so
// that it can turn and slide. A core point may not.
float lowestGap(SweptPair c, float start) {
    if (c.whole) {
        precise float result = min(-c.sink, start - 0.25 * c.sink);
        return result;
    }
    precise float result = min(0.5 * (CLEARANCE_SHARE * c.size), start);
    return result;
}

// A stop at limit or later is none. A plane is kept for as long as it leaves half the room that it did at first.
Stop impactOf(SweptPair c, ConvexPair d, float limit, inout uint effort) {
    precise float wanted = CLEARANCE_SHARE * c.size;
    precise float band = 0.5 * wanted;
    float mostLift = wanted;
    if (c.whole) {
        wanted = 0.0;
        band = 0.125 * c.sink;
        mostLift = c.sink;
    }
    float lowest = lowestGap(c, HUGE);
    precise float enough = HUGE;
    precise float time = 0.0;
    vec3 normal = vec3(0.0);
    bool fresh = false;
    for (uint tries = 0u; time < limit && (effort < IMPACT_EFFORT || !c.whole); tries++) {
        PairPose now = posePair(c, time, d);
        precise float gap = 0.0;
        if (fresh) {
            SeparatingPlane found = separatingPlaneOf(d, c.plain);
            normal = found.normal;
            gap = found.gap;
        } else {
            if (tries == 0u) {
                normal = facetOf(d.a, d.apart, 1.0).normal;
            }
            gap = dot3(normal, probeOf(d, normal).point) - (d.a.rounding + d.b.rounding);
        }
        // Shapes that overlap are searched from several directions.
        precise float deep = -(DEEP * d.size);
        if (!fresh || c.plain) {
            effort += c.cost;
        } else if (gap < deep) {
            effort += 192u * c.cost;
        } else {
            effort += 16u * c.cost;
        }
        if (tries == 1u) {
            if (!c.whole && d.a.shape != SHAPE_MESH && snap(gap) <= 0.0) {
                break; // it was put inside, and its contact will push it out
            }
#ifdef ALL_SHAPES
            precise float sum = gap + c.sink;
            if ((c.oneWay && snap(sum) < 0.0)) {
                break; // it is partway through
            }
#endif
            lowest = lowestGap(c, gap);
        }
        precise float room = max(gap - lowest, 0.0);
        vec3 outward = toWorld(now.frameA, normal);
        precise float left = 1.0 - time;
        ClosingBound t = closingBoundOf(c, now, outward, isOneOf(d.b.shape, ROUND_SHAPES));
        precise float loss = (t.closing + 0.5 * t.bend * left) * left;
        loss = snap(loss);
        if (loss <= room && (fresh || room > 0.0)) {
            break;
        }
        if (fresh) {
            enough = max(0.5 * room, band);
        }
        // A search that must give up stops a core point, and a shape that it has followed into an overlap.
        bool weary = tries >= IMPACT_TRIES;
        if (c.whole) {
            weary = effort >= IMPACT_EFFORT && gap < deep && time > 0.0;
        }
        if (fresh && (weary || (room <= band && t.closing >= 0.0))) {
            precise float lift = min(max(wanted - gap, 0.0), mostLift);
            return Stop(outward, lift, time, NONE);
        }
        fresh = !fresh && (room <= enough || weary);
        if (!fresh) {
            time = time + spanOf(t, room);
        }
    }
    return noStop();
}

// The first impact of a collider on one obstacle. Its core point is always followed, and the whole of it
// if the pair is fast. Any obstacle but a mesh is a tree of one leaf.

// The straight line that B's centre keeps near, in the frame of A.
struct Track {
    vec3 middle, reach;
    vec3 low, high; // of a box around it, with the padding
    float padding;
};

Track trackOf(SweptPair c, ConvexPair d, float radius) {
    posePair(c, 1.0, d);
    vec3 end = d.apart;
    PairPose s = posePair(c, 0.0, d);
    precise float bulge = 0.125 * bendOf(c, s, length3(c.a.spin), length3(c.b.spin));
    precise float rounding = (greatest(abs(d.apart)) + greatest(abs(end))) * ROUNDING;
    precise float padding = (bulge + rounding) + (CLEARANCE_SHARE * c.size + radius);
    precise vec3 low = min(d.apart, end) - vec3(padding);
    precise vec3 high = max(d.apart, end) + vec3(padding);
    precise Track result = Track((d.apart + end) * 0.5, (end - d.apart) * 0.5, low, high, padding);
    return result;
}

// The separating axis test of a line and a box.
bool passesBy(Track t, vec3 low, vec3 high) {
    if (any(greaterThan(low, t.high)) || any(greaterThan(t.low, high))) {
        return true;
    }
    precise vec3 extent = (high - low) * 0.5 + vec3(t.padding);
    precise vec3 apart = t.middle - (low + high) * 0.5;
    vec3 reach = abs(t.reach);
    precise vec3 across = abs(cross3(apart, t.reach)) - (extent.yzx * reach.zxy + extent.zxy * reach.yzx);
    return greatest(across) >= TINY;
}

// The first piece at or after a node that the track comes near, or None.
uint nextPiece(Collider a, Track t, uint top, uint node, inout uint effort) {
    if (a.shape != SHAPE_MESH) {
        return a.shape != SHAPE_PLANE && passesBy(t, -a.halfSize, a.halfSize) ? NONE : node;
    }
    for (; node != NONE; effort++) {
        vec3 low;
        vec3 high;
        bool exists;
        boundNode(a.data, node, low, high, exists);
        if (!exists || passesBy(t, low, high)) {
            node = nodeAfter(node, top);
        } else if (depthOf(node) > 0u) {
            node = firstChildOf(node);
        } else {
            break;
        }
    }
    return node;
}

uint costOf(Convex c) { return c.shape != SHAPE_HULL ? 0u : (readGeometry(c.data).word & 0xffffu) / 4u; }

// Makes B the whole of its collider, and returns the radius of a ball that holds that.
float takeWhole(Collider b, inout SweptPair c, precise inout ConvexPair d) {
    d.b = convexOf(b.shape, b.halfSize, b.form, b.data);
    c.whole = true;
    c.offsetB = b.offset;
    c.cost += costOf(d.a) + costOf(d.b);
    if (b.shape == SHAPE_HULL) {
        c.radius = b.form.z;
    } else if (b.shape != SHAPE_SPHERE) {
        c.radius = length3(b.halfSize);
    }
    return max(c.radius, b.halfSize.x);
}

// Only a stop before the one given counts.
Stop searchPieces(Collider a, SweptPair c, ConvexPair d, float radius, Stop givenFirst) {
    precise Stop first = givenFirst;
    Track t = trackOf(c, d, radius);
    uint effort = 0u;
    uint top = 0u;
    if (a.shape == SHAPE_MESH) {
        top = rootOf(a.data);
    }
    for (uint node = top; node != NONE && (effort < IMPACT_EFFORT || !c.whole); ) {
        node = nextPiece(a, t, top, node, effort);
        if (node != NONE) {
            ConvexPair piece = d;
            if (a.shape == SHAPE_MESH) {
                takeTriangle(piece.a, indexOf(node));
            }
            Stop now = impactOf(c, piece, first.time, effort);
#ifdef ALL_SHAPES
            if ((c.oneWay && !stopEachOther(c.colliderA, c.colliderB, now.normal))) {
                now.time = 1.0;
            }
#endif
            if (now.time < first.time) {
                first = now;
            }
            node = nodeAfter(node, top);
        }
    }
    return first;
}

// A detour starts as deep as the path before it was allowed to go, so it may go deeper.
Stop firstStop(uint obstacle, uint mover, bool fast) {
    Collider a = readColliders(obstacle);
    Collider b = readColliders(mover);
    float size = halfThicknessOf(b);
    Path path = readPaths(b.body);
    precise SweptPair c = SweptPair(restOf(courseOf(a.body), path.begin), Course(vec3(0.0), vec3(0.0), vec4(0.0), vec3(0.0)),
            a.offset, a.rotation, b.rotation, false, corePointOf(b), 0.0, size, SINK_SHARE * size, 4u,
            arePlain(a.shape, b.shape), false, 0u, 0u);
    if (params.detouring != 0u) {
        c.sink = c.sink * 1.5;
    }
    ConvexPair d = ConvexPair(convexOf(a.shape, a.halfSize, a.form, a.data), convexOf(SHAPE_SPHERE, vec3(0.0), vec3(0.0), 0u),
            mat3(0.0), vec3(0.0), 0.0);
    d.size = min(d.a.size, size);
    // The spin does not move a core point at the centre of mass, so a slow pair need not find it.
    Pose end = readPoses(b.body);
    if (!fast && c.offsetB == vec3(0.0)) {
        end.rotation = path.rotation;
    }
    c.b = courseBetween(path.position, path.rotation, end);
    vec3 spin = c.b.spin;
    if (c.offsetB == vec3(0.0)) {
        c.b.spin = vec3(0.0);
    }
    // One loop for both searches keeps the code small.
    precise Stop first = noStop();
    int firstPass = 0;
    // A core point cannot tell whether the rest of its shape is partway through.
#ifdef ALL_SHAPES
    if (((a.traits | b.traits) & TRAIT_ONE_WAY) != 0u) {
        c.oneWay = true;
        c.colliderA = obstacle;
        c.colliderB = mover;
        firstPass = 1;
    }
#endif
    for (int pass = firstPass; pass == 0 || (pass == 1 && fast); pass++) {
        float radius = 0.0;
        if (pass == 1) {
            c.b.spin = spin;
            radius = takeWhole(b, c, d);
        }
        first = searchPieces(a, c, d, radius, first);
    }
    return first;
}
