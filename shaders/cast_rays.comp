// The closest hit of each ray or cast sphere; of two as close, the earlier collider. One that
// starts inside a shape hits it at once.
#include "loop_guard.glsl"
#include "separation.glsl"
#include "solid.glsl"

// A distance of HUGE is a miss.
struct Struck {
    vec3 normal;
    float distance;
};

vec3 slownessOf(vec3 direction) {
    vec3 size = max(abs(direction), vec3(TINY));
    precise vec3 slowness = signsOf(direction) * vec3(inverseOf(size.x), inverseOf(size.y), inverseOf(size.z));
    return slowness;
}

// Where a ray enters each pair of a box's faces, and in w where it first leaves one. It leaves
// a micrometre late, or one that runs along a face could miss both boxes of a seam.
vec4 crossSlabs(vec3 low, vec3 high, vec3 origin, vec3 slowness) {
    precise vec3 toLow = (low - origin) * slowness;
    precise vec3 toHigh = (high - origin) * slowness;
    precise vec3 leaving = max(toLow, toHigh) + abs(slowness) * ROUNDING;
    return snap(vec4(min(toLow, toHigh), least(leaving)));
}

Struck strikeSphere(vec3 origin, vec3 direction, float radius) {
    precise float squared = radius * radius;
    if (dot3(origin, origin) <= squared) {
        return Struck(-direction, 0.0);
    }
    float along = -dot3(origin, direction);
    precise vec3 nearest = origin + direction * along;
    // From far away, rounding leaves enough along the ray to spoil the normal of a small sphere.
    nearest = nearest - direction * dot3(nearest, direction);
    precise float room = squared - dot3(nearest, nearest);
    if (along < TINY || room < 0.0) {
        return Struck(vec3(0.0), HUGE);
    }
    float depth = root(room);
    precise vec3 normal = (nearest - direction * depth) * inverseOf(radius);
    precise float distance = max(along - depth, 0.0);
    return Struck(normal, distance);
}

// A cast sphere goes on from the grown box by Newton's method, which cannot overshoot a convex shape.
Struck strikeBox(vec3 origin, vec3 direction, float radius, vec3 halfSize) {
    if (separatePoint(halfSize, origin).gap <= radius) {
        return Struck(-direction, 0.0);
    }
    precise vec3 grown = halfSize + radius;
    vec4 slabs = crossSlabs(-grown, grown, origin, slownessOf(direction));
    precise float distance = max(greatest(slabs.xyz), 0.0);
    if (distance > slabs.w) {
        return Struck(vec3(0.0), HUGE);
    }
    if (radius == 0.0) {
        precise vec3 face = unitAxis(greatestAxis(slabs.xyz)) * -signsOf(direction);
        return Struck(face, distance);
    }
    precise vec3 point = origin + direction * distance;
    for (uint tries = 0u; ; tries++) {
        Separation s = separatePoint(halfSize, point);
        precise float gap = s.gap - radius;
        precise float tolerance = greatest(abs(point)) * ROUNDING;
        float closing = -dot3(s.normal, direction);
        if (gap <= tolerance || tries == CAST_STEPS) {
            return Struck(s.normal, distance);
        }
        precise float advance = gap * inverseOf(max(closing, TINY));
        distance = distance + advance;
        if (closing < TINY || distance > slabs.w) {
            return Struck(vec3(0.0), HUGE);
        }
        point = point + direction * advance;
    }
}

// Only cast_at_all_shapes.comp defines ALL_SHAPES and this, so that boxes do not pay for the rest.
Struck strikeShape(Ray ray, Region solid, float limit);

Struck strike(Ray ray, Region solid, float limit) {
#ifdef ALL_SHAPES
    if (solid.shape > SHAPE_BOX) {
        return strikeShape(ray, solid, limit);
    }
#endif
    precise vec3 origin = ray.origin - solid.position;
    if (solid.shape == SHAPE_SPHERE) {
        precise float radius = solid.halfSize.x + ray.radius;
        return strikeSphere(origin, ray.direction, radius);
    }
    mat3 frame = frameOf(solid.rotation);
    Struck struck = strikeBox(toLocal(frame, origin), toLocal(frame, ray.direction), ray.radius, solid.halfSize);
    return Struck(toWorld(frame, struck.normal), struck.distance);
}

// A little less than the distance at which the ray enters a node, or HUGE.
float entryOf(Ray ray, vec3 slowness, uint index) {
    Node node = readNodes(index);
    precise vec4 slabs = crossSlabs(node.low - ray.radius, node.high + ray.radius, ray.origin, slowness);
    precise float entry = max(greatest(slabs.xyz), 0.0);
    entry = entry - entry * (4.0 * ROUNDING);
    return entry > slabs.w || (node.layers & ray.mask) == 0u ? HUGE : entry;
}

void castRays(uint i) {
    Ray ray = readRays(i);
    vec3 slowness = slownessOf(ray.direction);
    precise Struck best = Struck(vec3(0.0), ray.reach);
    uint struck = NONE;
    uint waiting[TREE_DEPTH];
    float entries[TREE_DEPTH];
    waiting[0] = 1u;
    entries[0] = entryOf(ray, slowness, 1u);
    for (int top = 0; ; top--) {
        // Neighbouring threads each walk to their next leaf, and then test their shapes together.
        while (top >= 0 && (entries[top] > best.distance || waiting[top] < params.colliders)) {
            if (entries[top] > best.distance) {
                top--;
                continue;
            }
            uint node = waiting[top];
            float left = entryOf(ray, slowness, 2u * node);
            float right = entryOf(ray, slowness, 2u * node + 1u);
            uint nearer = right < left ? 2u * node + 1u : 2u * node;
            waiting[top] = nearer ^ 1u;
            entries[top] = max(left, right);
            top++; // inside the brackets above, Mesa 22 compiles it wrongly
            waiting[top] = nearer;
            entries[top] = min(left, right);
        }
        if (top < 0) {
            break;
        }
        uint index = readNodes(waiting[top]).collider;
        Collider collider = readColliders(index);
        Struck now = strike(ray, solidOf(collider), best.distance);
        now.distance = snap(now.distance);
        if (collider.body != ray.ignore && (collider.traits & ray.skipped) == 0u &&
            (now.distance < best.distance || (now.distance == best.distance && index < struck))) {
            best = now;
            struck = index;
        }
    }
    checkLoopsStillRun();
    if (struck == NONE) {
        writeHits(i, Hit(vec3(0.0), 0.0, vec3(0.0), NONE));
        return;
    }
    float inset = best.distance == 0.0 ? 0.0 : ray.radius;
    precise vec3 point = (ray.origin + ray.direction * best.distance) - best.normal * inset;
    writeHits(i, Hit(point, best.distance, best.normal, readColliders(struck).body));
}
