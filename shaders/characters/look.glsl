// Code generated from internal/engine/kernels/characters_look.go. DO NOT EDIT.
#include "characters/triangles.glsl"
#include "common/contact_control.glsl"
#include "inputs/targets.glsl"
#include "queries/bvh.comp"
#include "queries/casts.glsl"
#include "queries/homes.glsl"

// What a character finds around it: the planes in which it touches or soon may, and the ground under a point.

// What a plane is to a character.
#define PLANE_WALL 0u
#define PLANE_WALKABLE 1u
#define PLANE_LEDGE 2u // too steep, but the edge or the front of a step that it can climb

// Points are from the capsule's centre.
struct ContactPlane {
    vec3 point, normal;
    float gap;
    uint collider, triangle;
    bool onFace; // or on an edge that ground goes on beyond
    uint kind;
    float top; // of a ledge, above the foot
    vec3 velocity;
    float spin; // about the capsule's axis
    float inverseMass;
};

struct Walker {
    Character self;
    Region solid;
    uint body, mask;
    vec3 up;
    float radius, halfHeight, skin;
    float inverseMass, reach, depth; // it looks as far as reach all round, and if need be depth further below
    ContactPlane planes[5];
    int count;
};

// A search for the capsule's nearest plane that is not known yet; or for the first hit of a ray that points down.
struct LookAbout {
    bool ray;
    vec3 origin;
    float distance; // of the ray; else how far the capsule looks down, beyond its reach
    float foot;     // how far along the ray the foot is. A one-way collider above that is being passed through
};

// What a search has found. The first few points tell whether another is needed.
struct Sighting {
    ContactPlane best;
    vec3 points[4];
    uint count;
};

bool meetsWalker(Walker w, Collider collider) {
    bool meets = collider.body != w.body && (collider.traits & (TRAIT_SENSOR | TRAIT_STAND_IN)) == 0u &&
            (collider.mask & w.solid.mask) != 0u;
    for (uint k = w.self.excluded.start; k < w.self.excluded.end && meets; k++) {
        meets = readCharacters(inCopy(k, copyOf(w.body))).collider != collider.body;
    }
    return meets;
}

// Of two as near, the earlier collider and then the earlier triangle is the best.
bool beats(float gap, uint collider, uint triangle, ContactPlane best) {
    return gap < best.gap || (gap == best.gap &&
            (collider < best.collider || (collider == best.collider && triangle < best.triangle)));
}

vec4[4] screensOf(Walker w, int count, mat3 frame, vec3 apart) {
    precise vec4 all[4] = vec4[4](vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0));
    for (int k = 0; k < 4; k++) {
        all[k] = vec4(0.0, 0.0, 0.0, -HUGE);
        if (k < count) {
            vec3 normal = snap(toLocal(frame, w.planes[k].normal));
            all[k] = vec4(normal, (dot3(w.planes[k].normal, w.planes[k].point) + dot3(normal, apart)) + 0.125 * w.skin);
        }
    }
    return all;
}

Vicinity vicinityOf(Walker w, LookAbout look, vec3 start, vec3 up) {
    precise vec3 top = start;
    precise vec3 bottom = start - up * look.distance;
    precise float distance = w.skin;
    if (!look.ray) {
        top = start + up * w.halfHeight;
        bottom = bottom - up * w.halfHeight;
        distance = w.radius + w.reach;
    }
    precise Vicinity result = Vicinity(snap(min(top, bottom)), snap(max(top, bottom)),
            distance + greatest(abs(start)) * ROUNDING);
    return result;
}

// A ray needs no search to meet a triangle, which is a little wider to it, so that none slips through a seam.
Meeting meetFor(LookAbout look, ConvexPair d, vec3 direction) {
    precise Meeting met = Meeting(vec3(0.0), vec3(0.0), 0.0);
    if (!look.ray || d.a.shape != SHAPE_MESH) {
        met = meetConvex(d, direction, 0.0, look.distance, 0.0);
    } else {
        vec3 face = triangleFacet(d.a, d.apart, 1.0).normal;
        precise vec3 difference = d.apart - d.a.corners[0];
        precise float distance = dot3(face, difference) * inverseOf(max(-dot3(face, direction), GRAZING_SINE));
        met = Meeting(d.apart + direction * min(distance, look.distance), face, distance);
        precise float product = FACE_BIAS * d.size;
        if (distance <= look.distance && !isOver(d.a, met.point) && greatest(abs(awayFromRim(d.a, met.point))) > product) {
            met.distance = HUGE;
        }
    }
    return met;
}

void lookAtCollider(Walker w, LookAbout look, uint index, precise inout Sighting seen) {
    Region solid = solidOf(readColliders(index));
    mat3 frame = frameOf(solid.rotation);
    int known = w.count;
    vec3 direction = vec3(0.0);
    precise vec3 centre = w.solid.position - solid.position;
    centre = toLocal(frame, centre);
    vec3 up = snap(toLocal(frame, w.up));
    precise ConvexPair d = ConvexPair(convexOf(solid.shape, solid.halfSize, solid.form, solid.data),
            convexOf(SHAPE_CAPSULE, w.solid.halfSize, w.solid.form, 0u),
            frameOf(compose(conjugate(solid.rotation), w.solid.rotation)), centre, 0.0);
    d.size = min(d.a.size, w.radius);
    if (look.ray) {
        d.b = convexOf(SHAPE_SPHERE, vec3(0.0), vec3(0.0), 0u);
        d.apart = centre + toLocal(frame, look.origin);
        direction = -up;
        known = 0;
    }
    vec4 hidden[4] = screensOf(w, known, frame, centre);
    Vicinity around = vicinityOf(w, look, d.apart, up);
    if (solid.shape != SHAPE_PLANE && !isWithin(around, -solid.halfSize, solid.halfSize)) {
        return;
    }
    precise TriangleWalk walk = TriangleWalk(0u, 0u, 0u, false, Field(0u, 0u, 0u, 0u, 0.0, 0.0), GridPoint(0u, 0u),
            GridPoint(0u, 0u), GridPoint(0u, 0u)); // any other shape is a tree of one leaf
    if (solid.shape == SHAPE_MESH) {
        walk = triangleWalkOf(solid.data, around);
    }
    for (; walk.node != NONE; walkPast(walk)) {
        if (solid.shape == SHAPE_MESH) {
            walkToTriangle(walk, around, hidden, known, d.a);
            if (walk.node == NONE) {
                break;
            }
        }
        Meeting met = meetFor(look, d, direction);
        float gap = snap(met.distance);
        precise float limit = w.reach;
        if (look.ray) {
            limit = look.distance;
        } else if (dot3(met.normal, up) > LEVEL_SHARE) {
            limit = limit + look.distance;
        }
        if (gap > limit || isScreened(hidden, known, met.point, met.point)) {
            continue;
        }
        precise float difference = look.foot - w.skin;
        if ((readColliders(index).traits & TRAIT_ONE_WAY) != 0u &&
                (gap < snap(difference) || !stopsAlong(index, toWorld(frame, met.normal)))) {
            continue;
        }
        precise vec3 point = met.point - centre;
        point = snap(toWorld(frame, point));
        seen.points[seen.count % MOST_PLANES] = point;
        seen.count++;
        if (beats(gap, index, walk.node, seen.best)) {
            Facet facing = facetOf(d.a, met.normal, 0.0);
            bool onFace = (facing.level && dot3(facing.normal, met.normal) > FACE_COSINE) ||
                    (solid.shape == SHAPE_MESH && isGentle(d.a));
            seen.best = ContactPlane(point, snap(toWorld(frame, met.normal)), gap, index, walk.node, onFace, 0u, 0.0, vec3(0.0),
                    0.0, 0.0);
        }
    }
}

// The collider of the best plane is None if there is nothing.
Sighting lookAround(Walker w, LookAbout look) {
    precise Sighting seen = Sighting(ContactPlane(vec3(0.0), vec3(0.0), 0.0, 0u, 0u, false, 0u, 0.0, vec3(0.0), 0.0, 0.0),
            vec3[4](vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0)), 0u);
    seen.best = ContactPlane(vec3(0.0), vec3(0.0), HUGE, NONE, 0u, false, 0u, 0.0, vec3(0.0), 0.0, 0.0);
    precise vec3 start = w.solid.position + look.origin;
    Vicinity around = vicinityOf(w, look, start, w.up);
    precise vec3 low = around.low - vec3(around.distance);
    precise vec3 high = around.high + vec3(around.distance);
    for (uint home = 0u; home < HOME_COUNT; home++) {
        Bvh tree = bvhOf(home);
        for (uint at = min(tree.leaves, 1u); at != 0u; ) {
            Node node = readNodes(inCopy(at, tree.first + copyOf(w.body)));
            bool near = (node.layers & w.mask) != 0u && !any(greaterThan(node.low, high)) && !any(greaterThan(low, node.high));
            if (near && at < tree.leaves) {
                at *= 2u;
                continue;
            }
            if (near && livesIn(node.collider, home) && meetsWalker(w, readColliders(node.collider))) {
                lookAtCollider(w, look, node.collider, seen);
            }
            at = skipSubtree(at, 1u);
        }
    }
    return seen;
}

// Whether the best plane screens all else that a search found.
bool screensAll(Walker w, Sighting seen) {
    bool screened = seen.count <= MOST_PLANES;
    for (uint k = 0u; k < MOST_PLANES; k++) {
        bool holds2 = screened;
        if (holds2) {
            bool holds = k >= seen.count;
            if (!holds) {
                precise vec3 difference = seen.points[k] - seen.best.point;
                precise float product = 0.125 * w.skin;
                holds = snap(dot3(seen.best.normal, difference)) <= product;
            }
            holds2 = holds;
        }
        screened = holds2;
    }
    return screened;
}

// The plane's velocity leads along the chord that its point follows in the step, or a rider would spiral outwards.
void addPlane(precise inout Walker w, ContactPlane givenP) {
    precise ContactPlane p = givenP;
    uint index = readColliders(p.collider).body;
    Pose pose = readPoses(index);
    Body body = readBodies(index);
    precise vec3 linear = readVelocities(index).linear;
    vec3 angular = readVelocities(index).angular;
    if (body.kind == BODY_KINEMATIC && readInputs(index).hasTarget != 0u) {
        towards(pose, readInputs(index).target, linear, angular);
    }
    precise vec3 swing = w.solid.position - pose.position + p.point;
    swing = cross3(angular, swing);
    if ((readColliders(p.collider).traits & TRAIT_CONVEYOR) != 0u) {
        linear = linear + conveyedAlong(p.collider, p.normal);
    }
    p.velocity = linear + swing + cross3(angular, swing) * (0.5 * params.timestep);
    p.velocity = snap(within(p.velocity, MAX_SPEED));
    p.spin = dot3(angular, w.up);
    p.inverseMass = body.inverseMass;
    if (dot3(p.normal, w.up) >= w.self.slopeCosine) {
        p.kind = PLANE_WALKABLE;
    }
    w.planes[w.count] = p;
    w.count++;
}

bool isLight(Walker w, ContactPlane p) {
    precise float product = CARRIER_SHARE * p.inverseMass;
    return snap(product) > w.inverseMass;
}

vec3 levelPart(vec3 v, vec3 up) {
    precise vec3 difference = v - up * dot3(v, up);
    return snap(difference);
}

bool walksInto(ContactPlane p, Gait gait) { return snap(dot3(gait.walk, p.normal)) < 0.0; }

// A ray comes down just beyond a steep plane's lowest touch, from the highest step that the character could climb.
// It is of no length if the plane cannot be a ledge.
LookAbout lookForLedge(Walker w, ContactPlane p, Gait gait) {
    float lean = dot3(p.normal, w.up);
    precise vec3 touch = w.up * -w.halfHeight - p.normal * (w.radius + p.gap);
    precise float highest = ((gait.foothold + w.self.stepHeight) + w.skin) - (w.halfHeight + w.radius);
    precise float inset = LEDGE_INSET * w.radius;
    precise float above = highest - dot3(touch, w.up);
    above = snap(above);
    precise LookAbout look = LookAbout(true, touch + w.up * above - unitOr(levelPart(p.normal, w.up), vec3(0.0)) * inset, 0.0,
            0.0);
    bool wanted = lean > LEVEL_SHARE || (lean > -LEVEL_SHARE && gait.footing == STANDING && walksInto(p, gait));
    if (p.kind == PLANE_WALL && wanted && above > 0.0 && !isLight(w, p)) {
        look.distance = above + (inset + inset);
    }
    return look;
}

// A character that is not squarely on a face needs to know whether there is a floor within a step below it. On the
// edge of a narrow step it is already over the next but one.
LookAbout lookForFloor(Walker w) {
    bool square = false;
    precise LookAbout look = LookAbout(true, w.up * -w.halfHeight, 0.0, w.radius);
    for (int k = 0; k < w.count; k++) {
        square = square || (w.planes[k].kind == PLANE_WALKABLE && w.planes[k].onFace && w.planes[k].gap <= w.skin);
        precise float oneStep = (w.radius + w.skin) + w.self.stepHeight;
        if (w.planes[k].kind == PLANE_LEDGE) {
            look.distance = oneStep + w.self.stepHeight;
        } else if (w.planes[k].kind == PLANE_WALKABLE) {
            look.distance = max(look.distance, oneStep);
        }
    }
    if (square) {
        look.distance = 0.0;
    }
    return look;
}

bool hasFooting(Walker w) {
    bool found = false;
    for (int k = 0; k < w.count; k++) {
        found = found || w.planes[k].kind != PLANE_WALL;
    }
    return found;
}

// What a survey looks for next.
#define SEEK_PLANE 0u
#define SEEK_LEDGE 1u // of the last plane
#define SEEK_FLOOR 2u
#define SEEK_NONE 3u

// Finds the planes, nearest first, and returns whether there is a floor below. It looks further down only if it finds
// nothing to stand on. The searches take turns in one loop, which keeps the shader small.
bool survey(precise inout Walker w, Gait gait) {
    bool floored = false;
    float below = 0.0;
    bool complete = false;
    for (uint seek = SEEK_PLANE; seek != SEEK_NONE; ) {
        precise LookAbout look = LookAbout(false, vec3(0.0), below, 0.0);
        if (seek == SEEK_FLOOR) {
            look = lookForFloor(w);
        } else if (seek == SEEK_LEDGE) {
            look = lookForLedge(w, w.planes[w.count - 1], gait);
        }
        precise Sighting seen = Sighting(ContactPlane(vec3(0.0), vec3(0.0), 0.0, NONE, 0u, false, 0u, 0.0, vec3(0.0), 0.0, 0.0),
                vec3[4](vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0)), 0u);
        if (!look.ray || look.distance > 0.0) {
            seen = lookAround(w, look);
        }
        precise ContactPlane found = seen.best;
        bool met = found.collider != NONE;
        bool walkable = met && found.gap > 0.0 && dot3(found.normal, w.up) >= w.self.slopeCosine;
        if (seek == SEEK_PLANE) {
            complete = screensAll(w, seen);
        } else if (seek == SEEK_LEDGE && walkable) {
            w.planes[w.count - 1].kind = PLANE_LEDGE;
            w.planes[w.count - 1].top = dot3(found.point, w.up) + (w.halfHeight + w.radius);
        } else if (walkable) {
            found.gap = found.gap * dot3(found.normal, w.up) - w.radius;
            found.gap = snap(found.gap);
            found.onFace = true;
            floored = true;
        }
        if (floored || (seek == SEEK_PLANE && met)) {
            addPlane(w, found);
        }
        if (seek == SEEK_FLOOR) {
            seek = SEEK_NONE;
        } else if (seek == SEEK_PLANE && met) {
            seek = SEEK_LEDGE;
        } else if (w.count == 4 || (complete && (below == w.depth || hasFooting(w)))) {
            seek = SEEK_FLOOR;
        } else if (complete) {
            seek = SEEK_PLANE;
            below = w.depth;
        } else {
            seek = SEEK_PLANE;
        }
    }
    return floored;
}
