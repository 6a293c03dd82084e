// The points at which two convex shapes touch, as touches.glsl gives them for boxes. They are found
// in a frame whose z is the normal.
#include "outline.glsl"
#include "parting.glsl"
#include "touches.glsl"

struct Clipped {
    vec3 points[16];
    int count;
};

void cutClipped(inout Clipped r, vec3 corner, vec3 outward, float slack) {
    Clipped kept;
    kept.count = 0;
    for (int k = 0; k < r.count; k++) {
        vec3 p = r.points[k];
        vec3 q = r.points[k + 1 < r.count ? k + 1 : 0];
        precise float beyondP = snap(dot3(p - corner, outward) - slack);
        precise float beyondQ = snap(dot3(q - corner, outward) - slack);
        if (beyondP <= 0.0 && kept.count < 16) {
            kept.points[kept.count] = p;
            kept.count++;
        }
        if (min(beyondP, beyondQ) < 0.0 && max(beyondP, beyondQ) > 0.0 && kept.count < 16 && (r.count > 2 || k == 0)) {
            precise vec3 cut = p + (q - p) * (abs(beyondP) * inverseOf(abs(beyondP) + abs(beyondQ)));
            kept.points[kept.count] = cut;
            kept.count++;
        }
    }
    r = kept;
}

Clipped clipOutline(Outline incident, Outline reference, float slack) {
    Clipped r;
    r.count = incident.count;
    for (int k = 0; k < 8; k++) {
        r.points[k] = incident.points[k];
    }
    precise vec3 area = cross3(reference.points[1] - reference.points[0], reference.points[2] - reference.points[0]);
    float winding = signOf(area.z);
    for (int k = 0; k < reference.count; k++) {
        precise vec3 edge = (reference.points[k + 1 < reference.count ? k + 1 : 0] - reference.points[k]) * winding;
        cutClipped(r, reference.points[k], unitOr(vec3(edge.y, -edge.x, 0.0), vec3(0.0)), slack);
    }
    return r;
}

// The edge that lies furthest towards the other shape.
void ridgeOf(Outline o, float side, out vec3 from, out vec3 to) {
    float highest = -HUGE;
    from = vec3(0.0);
    to = vec3(0.0);
    for (int k = 0; k < o.count; k++) {
        vec3 p = o.points[k];
        vec3 q = o.points[k + 1 < o.count ? k + 1 : 0];
        precise float height = snap(min(p.z * side, q.z * side));
        if (height > highest) {
            from = p;
            to = q;
            highest = height;
        }
    }
}

// Two edges or sides that lie along each other touch at both ends of their overlap.
void touchRidges(inout Polygon touches, Outline a, Outline b, float slack) {
    vec3 fromA, toA, fromB, toB;
    ridgeOf(a, 1.0, fromA, toA);
    ridgeOf(b, -1.0, fromB, toB);
    precise vec3 edgeA = toA - fromA;
    precise vec3 edgeB = toB - fromB;
    vec3 along = unitOr(vec3(edgeA.xy, 0.0), vec3(0.0));
    float lengthA = dot3(along, edgeA);
    float lengthB = dot3(along, edgeB);
    precise float start = dot3(along, fromB - fromA);
    precise float low = max(min(start, start + lengthB), 0.0);
    precise float high = min(max(start, start + lengthB), lengthA);
    precise float overlap = high - low;
    precise float stray = 8.0 * slack;
    for (int k = 0; k < 2 && overlap > slack; k++) {
        float at = k == 0 ? low : high;
        precise vec3 onA = fromA + edgeA * (at * inverseOf(lengthA));
        precise vec3 between = (fromB + edgeB * (abs(at - start) * inverseOf(abs(lengthB)))) - onA;
        precise vec3 middle = onA + between * 0.5;
        if (max(abs(between.x), abs(between.y)) <= stray) {
            touches.points[touches.count] = vec4(middle, between.z);
            touches.count++;
        }
    }
}

void addTouch(inout Polygon touches, vec4 point) {
    if (touches.count == 8) {
        keepWidestFour(touches);
    }
    touches.points[touches.count] = point;
    touches.count++;
}

// The normals are those of the two faces, from A to B, or zero for what is no face.
void outlinesOf(Duo d, Parting found, mat3 frame, out Outline a, out Outline b, out vec3 normals[2]) {
    vec3 toA = snap(toLocal(d.axes, -found.normal));
    Facet faceA = facetOf(d.a, found.normal, 0.0);
    Facet faceB = facetOf(d.b, toA, 0.0);
    a = outlineOf(d.a, faceA, found.normal, d.apart);
    b = outlineOf(d.b, faceB, toA, toLocal(d.axes, found.onB));
    normals[0] = faceA.level ? snap(toLocal(frame, faceA.normal)) : vec3(0.0);
    normals[1] = faceB.level ? snap(toLocal(frame, snap(-toWorld(d.axes, faceB.normal)))) : vec3(0.0);
    for (int k = 0; k < 8; k++) {
        precise vec3 fromB = a.points[k] - d.apart;
        a.points[k] = toLocal(frame, fromB);
        b.points[k] = toLocal(frame, toWorld(d.axes, b.points[k]));
    }
}

vec4 touchBall(Duo d, Parting found) {
    precise float halfGap = 0.5 * found.gap;
    precise vec3 onB = found.normal * -(d.b.rounding + halfGap);
    precise vec3 onA = found.normal * (d.a.rounding + halfGap) - d.apart;
    return vec4(isBall(d.b) ? onB : onA, found.gap);
}

// The face that lies best across the normal clips the other shape's outline. If the point that the
// search found is witnessed, and nearer than all of those, it is added. Returns whether neither shape can roll.
bool touchConvex(out Polygon touches, Duo d, Parting found, bool witnessed, float reach) {
    if (witnessed && (isBall(d.a) || isBall(d.b))) {
        touches.points[0] = touchBall(d, found);
        touches.count = 1;
        return false;
    }
    mat3 frame = mat3(vec3(0.0), vec3(0.0), found.normal);
    tangents(found.normal, frame[0], frame[1]);
    Outline a, b;
    vec3 normals[2];
    outlinesOf(d, found, frame, a, b, normals);
    precise float slack = CLIP_SLACK * d.size;
    touches.count = 0;
    if (max(normals[0].z, normals[1].z) < NEAR_FACE) {
        touchRidges(touches, a, b, slack);
    } else {
        bool onB = normals[1].z > normals[0].z && witnessed && d.a.shape != SHAPE_PLANE;
        float side = onB ? -1.0 : 1.0;
        vec3 normal = onB ? normals[1] : normals[0];
        vec3 origin = d.a.shape == SHAPE_PLANE ? vec3(0.0, 0.0, -d.apart.y) : (onB ? b.points[0] : a.points[0]);
        precise vec3 slope = normal * (side * inverseOf(normal.z));
        Clipped r = clipOutline(onB ? a : b, onB ? b : a, slack);
        for (int k = 0; k < r.count; k++) {
            vec3 p = r.points[k];
            precise float gap = max(dot3(slope, p - origin), found.gap);
            precise float height = p.z - (0.5 * side) * gap;
            if (gap < reach) {
                addTouch(touches, vec4(p.xy, height, gap));
            }
        }
    }
    float nearest = NO_GAP;
    for (int k = 0; k < touches.count; k++) {
        touches.points[k].w = max(touches.points[k].w, found.gap);
        nearest = min(nearest, touches.points[k].w);
    }
    precise float matched = found.gap + (2.0 * FACE_BIAS) * d.size;
    if (witnessed && nearest > matched) {
        precise vec3 point = toLocal(frame, found.onB) - vec3(0.0, 0.0, 0.5 * found.gap);
        addTouch(touches, vec4(point, found.gap));
    }
    if (touches.count > 4) {
        keepWidestFour(touches);
    }
    for (int k = 0; k < touches.count; k++) {
        touches.points[k].xyz = toWorld(frame, touches.points[k].xyz);
    }
    return min(normals[0].z, normals[1].z) > 0.0 && (touches.count > 2 || (d.a.shape != SHAPE_CYLINDER && d.b.shape != SHAPE_CYLINDER));
}
