// cast_rays.comp, for a world that has more than spheres and boxes.
#define ALL_SHAPES
#include "cast_rays.comp"
#include "mesh_tree.glsl"
#include "parting.glsl"

// Goes on to each parting plane in turn, which cannot overshoot a convex shape. The ray is in the shape's frame.
Struck strikeConvex(Convex c, Ray local, float entry, float exit) {
    precise Duo d = Duo(c, convexOf(SHAPE_SPHERE, vec3(local.radius), vec3(0.0), 0u), mat3(1.0), vec3(0.0), min(c.size, QUERY_SIZE));
    precise Struck hit = Struck(-local.direction, max(entry - d.size, 0.0));
    d.apart = local.origin + local.direction * hit.distance;
    for (uint tries = 0u; ; tries++) {
        precise Parting found = separateConvex(d, HUGE, CONVERGED);
        float closing = -dot3(found.normal, local.direction);
        precise float tolerance = (greatest(abs(d.apart)) + 4.0 * d.size) * ROUNDING;
        bool arrived = found.gap <= tolerance || tries == CAST_STEPS;
        if (closing >= TINY && (!arrived || hit.distance >= TINY)) {
            hit.normal = found.normal;
        }
        if (arrived) {
            return hit;
        }
        precise float advance = found.gap * inverseOf(max(closing, TINY));
        hit.distance = hit.distance + advance;
        if (closing < TINY || hit.distance > exit) {
            return Struck(vec3(0.0), HUGE);
        }
        d.apart = d.apart + local.direction * advance;
    }
}

// Any shape but a mesh is a tree of one leaf.
Struck strikeShape(Ray ray, Region solid, float limit) {
    mat3 frame = frameOf(solid.rotation);
    precise Ray local = ray;
    local.origin = toLocal(frame, ray.origin - solid.position);
    local.direction = toLocal(frame, ray.direction);
    vec3 slowness = slownessOf(local.direction);
    Convex whole = convexOf(solid.shape, solid.halfSize, solid.form, solid.data);
    precise float padding = (ray.radius + NODE_PADDING) + greatest(abs(local.origin)) * ROUNDING;
    precise Struck best = Struck(vec3(0.0), HUGE);
    uint top = solid.shape == SHAPE_MESH ? rootOf(solid.data) : 0u;
    for (uint node = top; node != NONE; ) {
        vec3 low = -solid.halfSize;
        vec3 high = solid.halfSize;
        bool exists = true;
        Convex piece = whole;
        if (solid.shape == SHAPE_MESH) {
            exists = boundNode(solid.data, node, low, high);
            piece = triangleOf(whole, indexOf(node));
        } else if (solid.shape == SHAPE_PLANE) {
            low = vec3(-PLANE_REACH);
            high = vec3(PLANE_REACH, 0.0, PLANE_REACH);
        }
        precise vec4 slabs = crossSlabs(low - padding, high + padding, local.origin, slowness);
        float entry = max(greatest(slabs.xyz), 0.0);
        float exit = min(slabs.w, min(limit, best.distance));
        bool near = exists && entry <= exit;
        if (near && depthOf(node) == 0u) {
            precise Struck now = strikeConvex(piece, local, entry, exit);
            if (now.distance < best.distance) {
                best = now;
            }
        }
        node = near && depthOf(node) > 0u ? firstChildOf(node) : nodeAfter(node, top);
    }
    return Struck(toWorld(frame, best.normal), best.distance);
}

void castAtAllShapes(uint i) { castRays(i); }
