// Code generated from internal/engine/kernels/narrowphase_clip_convex.go. DO NOT EDIT.
#include "narrowphase/clip_boxes.glsl"
#include "narrowphase/curves.glsl"
#include "narrowphase/gjk.glsl"

// The points at which two convex shapes touch, as findTouches gives them for boxes. They are found
// in a frame whose z is the normal.

struct Clipped {
    vec3 points[16];
    int count;
};

void cutClipped(precise inout Clipped r, vec3 corner, vec3 outward, float slack) {
    Clipped kept;
    kept.count = 0;
    for (int k = 0; k < r.count; k++) {
        vec3 p = r.points[k];
        vec3 q = r.points[cornerAfter(k, r.count)];
        precise vec3 toP = p - corner;
        precise vec3 toQ = q - corner;
        precise float beyondP = dot3(toP, outward) - slack;
        beyondP = snap(beyondP);
        precise float beyondQ = dot3(toQ, outward) - slack;
        beyondQ = snap(beyondQ);
        if (beyondP <= 0.0 && kept.count < 16) {
            kept.points[kept.count] = p;
            kept.count++;
        }
        if (min(beyondP, beyondQ) < 0.0 && max(beyondP, beyondQ) > 0.0 && kept.count < 16 && (r.count > 2 || k == 0)) {
            kept.points[kept.count] = crossingOf(p, q, beyondP, beyondQ);
            kept.count++;
        }
    }
    r = kept;
}

Clipped clipOutline(Outline incident, Outline reference, float slack) {
    Clipped r;
    for (int k = 0; k < 8; k++) {
        r.points[k] = incident.points[k];
    }
    r.count = incident.count;
    precise vec3 toSecond = reference.points[1] - reference.points[0];
    precise vec3 toThird = reference.points[2] - reference.points[0];
    float winding = signOf(cross3(toSecond, toThird).z);
    for (int k = 0; k < reference.count; k++) {
        precise vec3 edge = (reference.points[cornerAfter(k, reference.count)] - reference.points[k]) * winding;
        cutClipped(r, reference.points[k], unitOr(vec3(edge.y, -edge.x, 0.0), vec3(0.0)), slack);
    }
    return r;
}

// The far end of a capsule that stands on end would share the near one's mass, and a fast one would rebound.
void dropFarEnd(inout Clipped r, float side) {
    if (r.count == 2) {
        precise vec3 along = r.points[1] - r.points[0];
        along = snap(along);
        precise float product = 2.0 * max(abs(along.x), abs(along.y));
        if (abs(along.z) > product) {
            precise float product2 = side * along.z;
            if (product2 < 0.0) {
                r.points[0] = r.points[1];
            }
            r.count = 1;
        }
    }
}

// The edge that lies furthest towards the other shape.
void ridgeOf(Outline o, float side, out vec3 from, out vec3 to) {
    from = vec3(0.0);
    to = vec3(0.0);
    float highest = -HUGE;
    for (int k = 0; k < o.count; k++) {
        vec3 p = o.points[k];
        vec3 q = o.points[cornerAfter(k, o.count)];
        precise float height = min(p.z * side, q.z * side);
        height = snap(height);
        if (height > highest) {
            from = p;
            to = q;
            highest = height;
        }
    }
}

// Two edges or sides that lie along each other touch at both ends of their overlap.
void touchRidges(inout Polygon touches, Outline a, Outline b, float slack) {
    vec3 fromA;
    vec3 toA;
    ridgeOf(a, 1.0, fromA, toA);
    vec3 fromB;
    vec3 toB;
    ridgeOf(b, -1.0, fromB, toB);
    precise vec3 edgeA = toA - fromA;
    precise vec3 edgeB = toB - fromB;
    precise vec3 apart = fromB - fromA;
    vec3 along = unitOr(vec3(edgeA.x, edgeA.y, 0.0), vec3(0.0));
    float lengthA = dot3(along, edgeA);
    float start = dot3(along, apart);
    float lengthB = dot3(along, edgeB);
    precise float low = max(min(start, start + lengthB), 0.0);
    precise float high = min(max(start, start + lengthB), lengthA);
    precise float overlap = high - low;
    if (overlap <= slack) {
        return;
    }
    float at = low;
    precise float stray = 8.0 * slack;
    for (int k = 0; k < 2; k++) {
        precise vec3 onA = fromA + edgeA * (at * inverseOf(lengthA));
        precise vec3 onB = fromB + edgeB * (abs(at - start) * inverseOf(abs(lengthB)));
        precise vec3 between = onB - onA;
        if (max(abs(between.x), abs(between.y)) <= stray) {
            precise vec3 middle = onA + between * 0.5;
            touches.points[touches.count] = vec4(middle, between.z);
            touches.count++;
        }
        at = high;
    }
}

void addTouch(inout Polygon touches, vec4 point) {
    if (touches.count == 8) {
        keepWidestFour(touches);
    }
    touches.points[touches.count] = point;
    touches.count++;
}

// A disc that lies nearly flat on something no smaller, with its load near its rim, is about to tip over. It gets a
// point at the rim, one on each side of that, and the one opposite. The nearer the load, the closer are the three.
void narrowIfTipping(precise inout Outline o, Convex disc, Convex other, vec3 direction, vec3 pressed) {
    vec3 rim = o.points[0];
    float radius = length3(vec3(rim.x, 0.0, rim.z));
    precise float left = 1.0 - length3(vec3(pressed.x, 0.0, pressed.z)) * inverseOf(max(radius, TINY));
    bool lying = disc.shape == SHAPE_CYLINDER && o.count == 8 && abs(direction.y) > FLAT_COSINE;
    if (lying && abs(left) < uintBitsToFloat(0x3eb504f3u /* 0.35355338 */) && radius <= max(other.size, greatest(other.form))) {
        precise float sine = max(left + left, 0.125);
        precise float cosine = 1.0 - sine * sine;
        cosine = root(cosine);
        precise vec3 along = vec3(rim.x * cosine, rim.y, rim.z * cosine);
        precise vec3 across = vec3(-rim.z, 0.0, rim.x) * sine;
        o.points[1] = along + across;
        o.points[2] = vec3(-rim.x, rim.y, -rim.z);
        o.points[3] = along - across;
        o.count = 4;
    }
}

// The normals are those of the two faces, from A to B, or zero for what is no face.
void outlinesOf(ConvexPair d, SeparatingPlane found, vec3 pressed, mat3 frame, precise out Outline a, precise out Outline b,
        out vec3 normalA, out vec3 normalB) {
    normalA = vec3(0.0);
    normalB = vec3(0.0);
    vec3 toA = snap(toLocal(d.axes, -found.normal));
    Facet faceA = facetOf(d.a, found.normal, 0.0);
    Facet faceB = facetOf(d.b, toA, 0.0);
    // A disc stands in as a polygon, which must reach the rim where it is about to tip over.
    vec3 focusA = vec3(0.0);
    vec3 focusB = found.onB;
    if (pressed.x < ABSENT_GAP) {
        focusA = pressed;
        focusB = pressed;
    }
    precise vec3 focus = d.apart + focusA;
    a = outlineOf(d.a, faceA, found.normal, focus);
    b = outlineOf(d.b, faceB, toA, toLocal(d.axes, focusB));
    precise vec3 sum = d.apart + pressed;
    narrowIfTipping(a, d.a, d.b, found.normal, sum);
    narrowIfTipping(b, d.b, d.a, toA, toLocal(d.axes, pressed));
    if (faceA.level) {
        normalA = snap(toLocal(frame, faceA.normal));
    }
    if (faceB.level) {
        normalB = snap(toLocal(frame, snap(-toWorld(d.axes, faceB.normal))));
    }
    for (int k = 0; k < 8; k++) {
        precise vec3 fromB = a.points[k] - d.apart;
        a.points[k] = toLocal(frame, fromB);
        b.points[k] = toLocal(frame, toWorld(d.axes, b.points[k]));
    }
}

vec4 touchBall(ConvexPair d, SeparatingPlane found) {
    precise float halfGap = 0.5 * found.gap;
    if (isBall(d.b)) {
        precise vec4 result = vec4(found.normal * -(d.b.rounding + halfGap), found.gap);
        return result;
    }
    precise vec4 result = vec4(found.normal * (d.a.rounding + halfGap) - d.apart, found.gap);
    return result;
}

// A ball is taken to lie on a face, if the other shape has any.
float ballCosine(Convex c) {
    float cosine = 0.0;
    if (c.shape != SHAPE_CAPSULE) {
        cosine = 1.0;
    }
    return cosine;
}

bool isVastTo(Convex ball, Convex other) {
    return isBall(ball) && other.rounding == 0.0 && isVast(ball.rounding, other.form) && other.size < HUGE;
}

// The face that lies best across the normal clips the other shape's outline. If the point that the
// search found is witnessed, and nearer than all of those, it is added.
Surfaces touchConvex(inout Polygon touches, ConvexPair d, precise inout SeparatingPlane found, vec3 pressed, bool witnessed,
        float reach) {
    bool vastA = isVastTo(d.a, d.b);
    bool vastB = isVastTo(d.b, d.a);
    if (vastA || vastB) {
        found.normal = unitOr(d.apart, vec3(0.0, 1.0, 0.0));
        found.gap = dot3(found.normal, probeOf(d, found.normal).point) - (d.a.rounding + d.b.rounding);
        witnessed = false;
    }
    vec3 toA = snap(toLocal(d.axes, -found.normal));
    if (witnessed && (isBall(d.a) || isBall(d.b))) {
        touches.points[0] = touchBall(d, found);
        touches.count = 1;
        return Surfaces(convexSurface(d.a, found.normal, ballCosine(d.a)), convexSurface(d.b, toA, ballCosine(d.b)), false);
    }
    vec3 first;
    vec3 second;
    tangents(found.normal, first, second);
    mat3 frame = mat3(first, second, found.normal);
    Outline a;
    Outline b;
    vec3 normalA;
    vec3 normalB;
    outlinesOf(d, found, pressed, frame, a, b, normalA, normalB);
    if (vastA) {
        normalA = vec3(0.0, 0.0, 1.0);
        a.count = 0;
    } else if (vastB) {
        normalB = vec3(0.0, 0.0, 1.0);
        b.count = 0;
    }
    precise float slack = CLIP_SLACK * d.size;
    touches.count = 0;
    if (max(normalA.z, normalB.z) < NEAR_FACE) {
        touchRidges(touches, a, b, slack);
    } else {
        precise Outline reference = a;
        precise Outline incident = b;
        vec3 normal = normalA;
        float side = 1.0;
        if ((normalB.z > normalA.z && witnessed && d.a.shape != SHAPE_PLANE) || vastB) {
            reference = b;
            incident = a;
            normal = normalB;
            side = -1.0;
        }
        vec3 origin = reference.points[0];
        if (d.a.shape == SHAPE_PLANE) {
            origin = vec3(0.0, 0.0, -d.apart.y);
        }
        precise vec3 slope = normal * (side * inverseOf(normal.z));
        Clipped r = clipOutline(incident, reference, slack);
        dropFarEnd(r, side);
        for (int k = 0; k < r.count; k++) {
            vec3 p = r.points[k];
            precise vec3 offset = p - origin;
            float gap = max(dot3(slope, offset), found.gap);
            if (gap < reach) {
                precise vec4 point = vec4(p.x, p.y, p.z - 0.5 * side * gap, gap);
                addTouch(touches, point);
            }
        }
    }
    float nearest = NO_GAP;
    for (int k = 0; k < touches.count; k++) {
        touches.points[k].w = max(touches.points[k].w, found.gap);
        nearest = min(nearest, touches.points[k].w);
    }
    precise float matched = found.gap + 2.0 * FACE_BIAS * d.size;
    if (witnessed && nearest > matched) {
        precise vec4 point = vec4(toLocal(frame, found.onB) - vec3(0.0, 0.0, 0.5 * found.gap), found.gap);
        addTouch(touches, point);
    }
    if (touches.count > 4) {
        keepWidestFour(touches);
    }
    for (int k = 0; k < touches.count; k++) {
        vec4 p = touches.points[k];
        touches.points[k] = vec4(toWorld(frame, p.xyz), p.w);
    }
    bool faceted = min(normalA.z, normalB.z) > 0.0 &&
            (touches.count > 2 || (d.a.shape != SHAPE_CYLINDER && d.b.shape != SHAPE_CYLINDER));
    return Surfaces(convexSurface(d.a, found.normal, normalA.z), convexSurface(d.b, toA, normalB.z), faceted);
}
