// Code generated from internal/engine/kernels/narrowphase_manifolds.go. DO NOT EDIT.
#include "common/rounding.glsl"
#include "driver/loop_guard.glsl"
#include "narrowphase/clip_convex.glsl"
#include "narrowphase/gentle.glsl"
#include "narrowphase/seams.glsl"
#include "narrowphase/segments.glsl"
#include "shapes/mesh_bvh.glsl"

// Turns the points at which a pair touches into its manifold.

// Lays the points out in the plane, which passes through the deepest. Returns their middle.
vec3 flatten(inout Manifold m, Plane p, mat3 frameA, Polygon touches) {
    precise vec3 middle = vec3(0.0);
    vec4 deepest = touches.points[0];
    for (int k = 0; k < touches.count; k++) {
        vec4 point = touches.points[k];
        middle = middle + point.xyz;
        if (snap(point.w) < snap(deepest.w)) {
            deepest = point;
        }
    }
    middle = middle * vec4(1.0, 0.5, THIRD, 0.25)[touches.count - 1];
    vec4 u = vec4(0.0);
    vec4 v = vec4(0.0);
    vec4 gap = vec4(NO_GAP);
    for (int k = 0; k < touches.count; k++) {
        vec4 point = touches.points[k];
        precise vec3 offset = point.xyz - middle;
        offset = toWorld(frameA, offset);
        u[k] = dot3(offset, p.first);
        v[k] = dot3(offset, p.second);
        gap[k] = point.w;
    }
    m.u = u;
    m.v = v;
    m.gap = gap;
    precise vec3 toDeepest = deepest.xyz - middle;
    toDeepest = toWorld(frameA, toDeepest);
    precise vec3 result = toWorld(frameA, middle) + p.normal * dot3(toDeepest, p.normal);
    return result;
}

// Adds moments about the patch's middle to its impulses, by least squares, as far as none then pulls.
vec4 withMoments(Manifold m, vec4 impulses, float momentU, float momentV) {
    precise float scale = max(dot4(m.u, m.u) + dot4(m.v, m.v), TINY);
    scale = inverseOf(scale);
    precise vec4 u = m.u * scale;
    precise vec4 v = m.v * scale;
    precise float uu = dot4(u, m.u) + MOMENT_RIDGE;
    float uv = dot4(u, m.v);
    precise float vv = dot4(v, m.v) + MOMENT_RIDGE;
    precise vec4 change = u * (vv * momentU - uv * momentV) + v * (uu * momentV - uv * momentU);
    precise float divisor = uu * vv - uv * uv;
    precise vec4 shifted = max(impulses + change * inverseOf(divisor), vec4(0.0));
    shifted = snap(shifted);
    precise vec4 result = shifted * inverseOf(max(sum4(shifted), TINY)) * sum4(impulses);
    return result;
}

// Hands each old impulse to the nearest new point, so that the load is kept and turns with the bodies. A pair that is
// too thin for the timestep keeps the load's centre too, since its points leap about.
Impulse inherit(Manifold m, Plane p, int count, uint old, bool sunken) {
    if (old == NONE) {
        return Impulse(vec4(0.0), 0.0, 0.0, 0.0, 0.0);
    }
    Manifold was = readManifolds(old);
    if (dot3(was.normal, m.normal) <= SAME_NORMAL) {
        return Impulse(vec4(0.0), 0.0, 0.0, 0.0, 0.0);
    }
    Plane before = planeOf(was.normal);
    Impulse given = readImpulses(old);
    precise vec4 normal = vec4(0.0);
    precise float momentU = 0.0;
    precise float momentV = 0.0;
    for (int from = 0; from < 4; from++) {
        precise vec3 point = was.armB - m.armB + (before.first * was.u[from] + before.second * was.v[from]);
        precise vec4 du = m.u + -dot3(point, p.first);
        precise vec4 dv = m.v + -dot3(point, p.second);
        precise vec4 sum = du * du + dv * dv;
        vec4 far = snap(sum);
        int nearest = 0;
        for (int k = 1; k < count; k++) {
            if (far[k] < far[nearest]) {
                nearest = k;
            }
        }
        normal[nearest] = normal[nearest] + given.normal[from];
        momentU = momentU - given.normal[from] * du[nearest];
        momentV = momentV - given.normal[from] * dv[nearest];
    }
    vec4 handed = normal;
    if (sunken) {
        handed = withMoments(m, handed, snap(momentU), snap(momentV));
    }
    precise vec3 drag = before.first * given.dragU + before.second * given.dragV;
    return Impulse(snap(handed), snap(dot3(drag, p.first)), snap(dot3(drag, p.second)), given.twist, given.steady);
}

// The normal and the touches are in the frame of A, and were taken so many seconds into the step.
void storeManifold(uint i, Placed a, Placed b, mat3 frameA, vec3 normal, Polygon touches, float when, float slop, bool miss,
        Surfaces sides) {
    uint indexA = pairsA[i];
    uint indexB = pairsB[i];
    precise vec3 between = b.position - a.position;
    precise vec3 velocity = b.linear - a.linear;
    Collider colliderA = readColliders(indexA);
    Collider colliderB = readColliders(indexB);
    Plane p = planeOf(roundedNormal(toWorld(frameA, normal)));
    precise Manifold m = Manifold(p.normal, 0.0, vec3(0.0), colliderA.body, vec3(0.0), colliderB.body, vec4(0.0), vec4(0.0),
            vec4(0.0));
    m.friction = combined(colliderA.friction, colliderB.friction, colliderA.rules, colliderB.rules, COMBINE_GEOMETRIC);
    vec3 middle = flatten(m, p, frameA, touches);
    m.armB = middle + b.offset;
    m.armA = m.armB + (between + velocity * when);
    float closing = -dot3(m.normal, velocity);
    m.gap = m.gap + closing * when;
    // If one end of a thin box has sunk deep, the other stops that much short, or the centre would go through.
    precise float sunk = min(least(m.gap) + min(least(a.halfSize), least(b.halfSize)), 0.0);
    // Friction would keep thin bodies that have been driven through each other in their tangle.
    precise float sum = sunk + min(least(a.halfSize), least(b.halfSize));
    if (snap(sum) < 0.0) {
        m.friction = 0.0;
    }
    m.gap = max(m.gap + sunk, min(m.gap, vec4(0.0)));
    if (miss) {
        m.gap = max(m.gap, vec4(closing * params.timestep));
    }

    uint flags = uint(touches.count) | closingFlags(m, p, a, b, slop);
    if (miss) {
        flags |= FLAG_MISS;
    }
    uint old = findOld(i);
    vec4 curves = curvesOf(sides, a, b, touches.points[0].w);
    roundManifold(m);
    Impulse impulse = inherit(m, p, touches.count, old, giveOf(pairSpan(a.halfSize, b.halfSize)) > snap(keepLimit(m, a, b)));
    if (isTrapped(m.gap, a, b)) {
        impulse.steady = 0.0;
    }
    if (old != NONE) {
        flags |= ageAfter(readAnchors(old).flags, impulse.normal);
    }
    precise float product = greatest(abs(velocity)) * when;
    precise float product2 = uintBitsToFloat(0x429fffffu /* 79.99999 */) * slop;
    bool soon = snap(product) <= product2;
    if (soon && (flags & (FLAG_IMPACT | FLAG_MISS)) == 0u && needsFollowing(m, sides, curves, a, b, slop)) {
        flags |= FLAG_FOLLOWS;
    } else if (when == 0.0 && !miss && sides.faceted) {
        flags = flags | FLAG_KEEPABLE;
        curves = m.gap;
    }
    if (params.anyRolling != 0u && !sides.faceted && rolls(readSubstances(indexA), readSubstances(indexB), curves)) {
        float rollU;
        float rollV;
        inheritRolling(p, old, rollU, rollV);
        flags = flags | FLAG_ROLLS;
        curves.z = snap(rollU);
        curves.w = snap(rollV);
    }
    Anchor anchor = Anchor(indexA, indexB, triangleAt(i), flags, curves, snap(between), a.revision + b.revision, a.rotation,
            b.rotation);
    writeContacts(i, Contact(anchor, m, impulse));
}

// Whether a thin body has been pressed past the middle of another, so that the shortest way out is now on the wrong side.
bool hasPassed(uint i, Placed a, Placed b, vec3 normal) {
    bool passed = false;
    uint old = findOld(i);
    if (old != NONE && dot3(readManifolds(old).normal, normal) < -SAME_NORMAL) {
        Manifold was = readManifolds(old);
        bool placed = ((readVelocities(was.bodyA).flags | readVelocities(was.bodyB).flags) & PLACED_BY_HAND) != 0u;
        precise float sum = a.turning + b.turning;
        passed = !placed && !isTrapped(was.gap, a, b) && sum < MOST_DRIFT &&
                (readAnchors(old).flags & (FLAG_MISS | FLAG_SENSORS)) == 0u;
    }
    return passed;
}

Pairing pairingOf(Placed a, Placed b, Approach near) {
    return Pairing(a.halfSize, b.halfSize, a.shape == SHAPE_SPHERE, b.shape == SHAPE_SPHERE, near.axes, near.slop);
}

void sweepPair(Pairing p, Approach near, precise out Separation found, precise out ImpactSearch search) {
    found = Separation(vec3(0.0), 0.0, 0);
    search = ImpactSearch(0.0, 0u, false);
    precise Separation now = Separation(vec3(0.0), 0.0, 0);
    for (bool again = true; again; ) {
        precise vec3 apart = near.apart + near.velocity * search.when;
        found = separate(p, apart);
        if (search.tries == 0u) {
            now = found;
        }
        again = advanceToImpact(search, found.normal, found.gap, near);
    }
    if (search.miss) {
        found = now;
    }
    Separation face;
    bool grazing;
    seamOfBox(p, near, now.normal, face, grazing);
    if (grazing) {
        found = face;
        search = ImpactSearch(0.0, 0u, false);
        precise float difference = now.gap - max(face.gap, 0.0);
        if (snap(difference) > near.slop) {
            found.gap = NO_GAP;
        }
    }
}

bool makeManifold(uint i) {
    Placed a = readPlacements(pairsA[i]);
    Placed b = readPlacements(pairsB[i]);
    Approach near = approachOf(a, b);
    near.pressed = pressedDepth(i, near);
    Pairing pair = pairingOf(a, b, near);
    precise Separation found;
    ImpactSearch search;
    sweepPair(pair, near, found, search);
    mat3 frameA = frameOf(a.rotation);
    if (!pair.sphereA && !pair.sphereB && hasPassed(i, a, b, toWorld(frameA, found.normal))) {
        vec3 newFound = -found.normal;
        precise vec3 sum = near.apart + near.velocity * search.when;
        found.gap = found.gap - 2.0 * dot3(found.normal, sum);
        found.normal = newFound;
    }
    Polygon touches;
    precise vec3 apart = near.apart + near.velocity * search.when;
    findTouches(touches, pair, apart, found, reachOf(near));
    if (touches.count == 0) {
        return false;
    }
    precise Surfaces sides = Surfaces(plainSurface(pair.sphereA, pair.halfA, found.normal),
            plainSurface(pair.sphereB, pair.halfB, toLocal(pair.axes, found.normal)), !pair.sphereA && !pair.sphereB);
    if (pair.sphereA != pair.sphereB &&
            ((pair.sphereA && isVast(pair.halfA.x, pair.halfB)) || (pair.sphereB && isVast(pair.halfB.x, pair.halfA)))) {
        found.normal = near.apart + near.velocity * search.when;
        found.normal = touchVast(touches, pair, found.normal);
        sides = Surfaces(facetedSurface(1.0), facetedSurface(1.0), true);
    }
    storeManifold(i, a, b, frameA, found.normal, touches, search.when, near.slop, search.miss, sides);
    return true;
}

// makeManifolds is the slow half of stage 5: a new manifold for each pending pair of spheres and boxes.
void makeManifolds(uint i) {
    uint pair = pending[i];
    if (!arePlain(readPlacements(pairsA[pair]).shape, readPlacements(pairsB[pair]).shape)) {
        return;
    }
    uint verdict = PAIR_APART;
    if (makeManifold(pair)) {
        verdict = PAIR_NEAR;
    }
    verdicts[pair] = verdict;
}

// Most pending pairs are apart, and one or two planes show it without a search.

ConvexPair convexPairAt(uint i, Placed a, Placed b, Approach near) {
    Collider colliderA = readColliders(pairsA[i]);
    Collider colliderB = readColliders(pairsB[i]);
    ConvexPair d = ConvexPair(convexOf(a.shape, a.halfSize, colliderA.form, colliderA.data),
            convexOf(b.shape, b.halfSize, colliderB.form, colliderB.data), near.axes, near.apart, 0.0);
    d.size = min(d.a.size, d.b.size);
    if (a.shape == SHAPE_MESH) {
        takeTriangle(d.a, pairNodes[i]);
        d.a.gentle = isOneOf(b.shape, FACETED_SHAPES) && isGentle(d.a);
    }
    return d;
}

// It tries the way to B's centre, and a triangle's own plane. For a sphere, one of those is the best.
bool outOfReach(uint i) {
    Placed a = readPlacements(pairsA[i]);
    Placed b = readPlacements(pairsB[i]);
    Approach near = approachOf(a, b);
    ConvexPair d = convexPairAt(i, a, b, near);
    precise vec3 nearest = d.apart;
    vec3 face = vec3(0.0);
    if (a.shape == SHAPE_MESH) {
        face = triangleFacet(d.a, d.apart, 1.0).normal;
        // A capsule that stands on a mesh is nearest at its foot.
        float lean = dot3(face, d.axes[1]);
        if (isSegment(d.b) && abs(lean) > 0.5) {
            nearest = nearest - d.axes[1] * (d.b.form.y * signOf(lean));
        }
    }
    precise float enough = reachOf(near) + (d.a.rounding + d.b.rounding);
    vec3 normal = headingOf(d.a, nearest);
    bool apart = false;
    for (int k = 0; k < 2 && !apart; k++) {
        apart = dot3(normal, probeOf(d, normal).point) >= enough;
        if (a.shape != SHAPE_MESH) {
            break;
        }
        normal = face;
    }
    return apart;
}

// It leaves the pair where the plane was taken.
void sweepConvex(precise inout ConvexPair d, Approach near, vec3 up, float reach, precise out SeparatingPlane found,
        precise out ImpactSearch search) {
    found = SeparatingPlane(vec3(0.0), 0.0, vec3(0.0));
    search = ImpactSearch(0.0, 0u, false);
    precise SeparatingPlane now = SeparatingPlane(vec3(0.0), 0.0, vec3(0.0));
    vec3 apart = d.apart;
    float bias = FACE_BIAS;
    if (max(d.a.rounding, d.b.rounding) > 0.0) {
        bias = CONVERGED;
    }
    for (bool again = true; again; ) {
        found = separateQuickly(d, reach, bias);
        if (search.tries == 0u) {
            now = found;
        }
        again = advanceToImpact(search, found.normal, found.gap, near);
        d.apart = apart + near.velocity * search.when;
    }
    if (search.miss) {
        found = now;
    }
    if (!isOneOf(d.a.shape, SURFACE_SHAPES) && d.a.rounding == 0.0 && now.gap < reach && greatest(abs(near.velocity)) >= TINY) {
        vec3 swept = d.apart;
        d.apart = apart;
        SeparatingPlane face;
        bool grazing;
        seamOfConvex(d, near, up, now.normal, face, grazing);
        if (!grazing) {
            d.apart = swept;
        } else {
            found = face;
            search = ImpactSearch(0.0, 0u, false);
            precise float difference = now.gap - max(face.gap, 0.0);
            if (snap(difference) > near.slop) {
                found.gap = NO_GAP;
            }
        }
    }
}

// Where the old manifold's load acted, from the centre of B and in the frame of A. Without one it is where the
// weight of B would, or far away.
vec3 pressedAt(uint i, Placed b, mat3 frameA, SeparatingPlane found) {
    precise vec3 point;
    point = vec3(NO_GAP);
    if (readPlacements(pairsA[i]).shape == SHAPE_CYLINDER || b.shape == SHAPE_CYLINDER) {
        uint old = findOld(i);
        if (old != NONE && sum4(readImpulses(old).normal) > 0.0) {
            Manifold m = readManifolds(old);
            Plane p = planeOf(m.normal);
            Pressure centre = pressureOf(m, readImpulses(old).normal);
            point = m.armB - b.offset + (p.first * centre.u + p.second * centre.v);
            point = toLocal(frameA, point);
        } else {
            vec3 down = snap(toLocal(frameA, params.gravity));
            if (snap(dot3(down, found.normal)) < 0.0) {
                point = down * (-dot3(found.onB, found.normal) * inverseOf(-dot3(down, found.normal)));
                point = within(point, NO_GAP);
            }
        }
    }
    return point;
}

bool makeConvexManifold(uint i) {
    Placed a = readPlacements(pairsA[i]);
    Placed b = readPlacements(pairsB[i]);
    Approach near = approachOf(a, b);
    ConvexPair d = convexPairAt(i, a, b, near);
    float reach = reachOf(near);
    if (!isOneOf(a.shape, SURFACE_SHAPES)) {
        near.pressed = pressedDepth(i, near);
    }
    mat3 frameA = frameOf(a.rotation);
    SeparatingPlane found;
    ImpactSearch search;
    sweepConvex(d, near, toLocal(frameA, unitOr(-params.gravity, vec3(0.0))), reach, found, search);
    bool possible = found.gap < reach;
    bool witnessed = true;
    if (possible && a.shape == SHAPE_MESH) {
        vec3 face;
        bool turnedBack;
        holdSide(i, d, frameA, a.offset, found, face, turnedBack);
        if (turnedBack) {
            witnessed = false;
            search.miss = false;
        } else {
            smoothEdges(d, face, near.velocity, found, possible, witnessed);
        }
    }
    precise float sum = d.a.rounding + d.b.rounding;
    if (possible && !isOneOf(a.shape, SURFACE_SHAPES) && sum == 0.0 && hasPassed(i, a, b, toWorld(frameA, found.normal))) {
        found.normal = snap(-found.normal);
        witnessed = false;
        found.gap = dot3(found.normal, probeOf(d, found.normal).point);
    }
    if (!possible) {
        return false;
    }
    Polygon touches;
    Surfaces sides = touchConvex(touches, d, found, pressedAt(i, b, frameA, found), witnessed, reach);
    if (touches.count == 0) {
        return false;
    }
    storeManifold(i, a, b, frameA, found.normal, touches, search.when, near.slop, search.miss, sides);
    return true;
}

bool makeSegmentManifold(uint i) {
    Placed a = readPlacements(pairsA[i]);
    Placed b = readPlacements(pairsB[i]);
    Approach near = approachOf(a, b);
    Segments p = segmentsOf(a, b, near);
    precise SeparatingPlane now = SeparatingPlane(vec3(0.0), 0.0, vec3(0.0));
    precise SeparatingPlane found = SeparatingPlane(vec3(0.0), 0.0, vec3(0.0));
    ImpactSearch search = ImpactSearch(0.0, 0u, false);
    for (bool again = true; again; ) {
        precise vec3 apart = near.apart + near.velocity * search.when;
        found = separateSegments(p, apart);
        if (search.tries == 0u) {
            now = found;
        }
        again = advanceToImpact(search, found.normal, found.gap, near);
    }
    if (search.miss) {
        found = now;
    }
    if (now.gap >= reachOf(near)) {
        return false;
    }
    Polygon touches;
    precise vec3 apart = near.apart + near.velocity * search.when;
    touchSegments(touches, p, apart, found);
    mat3 frameA = frameOf(a.rotation);
    Surfaces sides = Surfaces(Surface(p.radiusA, true), Surface(p.radiusB, true), false);
    storeManifold(i, a, b, frameA, found.normal, touches, search.when, near.slop, search.miss, sides);
    return true;
}

// makeConvexManifolds is stage 5 for every other pending pair. A plane or a mesh is always A.
void makeConvexManifolds(uint i) {
    uint pair = pending[i];
    if (arePlain(readPlacements(pairsA[pair]).shape, readPlacements(pairsB[pair]).shape)) {
        return;
    }
    uint verdict = PAIR_APART;
    if (areSegments(readColliders(pairsA[pair]), readColliders(pairsB[pair]))) {
        if (makeSegmentManifold(pair)) {
            verdict = PAIR_NEAR;
        }
    } else if (!outOfReach(pair) && makeConvexManifold(pair)) {
        verdict = PAIR_NEAR;
    }
    verdicts[pair] = verdict;
    checkLoopsStillRun();
}
