// Code generated from internal/engine/kernels/common_manifolds.go. DO NOT EDIT.
#include "math/vec3.glsl"
#include "math/vec4.glsl"

// A manifold's plane. With t₁×t₂ = n, point i lies at arm + uᵢ·t₁ + vᵢ·t₂, so that the four
// normal rows are one vec4 computation.

struct Plane {
    vec3 normal, first, second;
};

Plane planeOf(vec3 normal) {
    vec3 first;
    vec3 second;
    tangents(normal, first, second);
    return Plane(normal, first, second);
}

struct Relative {
    vec3 linear, angular;
};

// How B moves against A where the arms end.
Relative relativeTo(Manifold m, vec3 linearA, vec3 angularA, vec3 linearB, vec3 angularB) {
    precise Relative result = Relative(linearB + cross3(angularB, m.armB) - (linearA + cross3(angularA, m.armA)),
            angularB - angularA);
    return result;
}

// How fast each point's gap opens: n·v + vᵢ·(ω·t₁) − uᵢ·(ω·t₂).
vec4 openingOf(Manifold m, Plane p, Relative r) {
    precise vec4 result = m.v * dot3(r.angular, p.first) - m.u * dot3(r.angular, p.second) + dot3(r.linear, p.normal);
    return result;
}

// The sum of the normal impulses, and where it acts.
struct Pressure {
    float load, u, v;
};

Pressure pressureOf(Manifold m, vec4 impulses) {
    float load = sum4(impulses);
    float scale = inverseOf(max(load, TINY));
    precise Pressure result = Pressure(load, dot4(impulses, m.u) * scale, dot4(impulses, m.v) * scale);
    return result;
}

// Friction acts at the centre of pressure, with the load.
Push pushOf(Manifold m, Plane p, Pressure centre, Impulse impulse, float weight) {
    precise vec3 linear = p.normal * centre.load + (p.first * impulse.dragU + p.second * impulse.dragV);
    precise float spin = (centre.u * impulse.dragV - centre.v * impulse.dragU) + impulse.twist;
    precise vec3 moment = p.normal * spin + (p.first * (centre.v * centre.load) - p.second * (centre.u * centre.load));
    precise Push result = Push(cross3(linear, m.armA) - moment, 0.0, linear, weight, cross3(m.armB, linear) + moment, 0.0);
    return result;
}

float combined(float a, float b, uint ruleA, uint ruleB, uint byDefault) {
    uint rule = min(ruleA & 0xffu, ruleB & 0xffu);
    if (rule == COMBINE_DEFAULT) {
        rule = byDefault;
    }
    if (rule == COMBINE_AVERAGE) {
        precise float result = 0.5 * (a + b);
        return result;
    } else if (rule == COMBINE_MINIMUM) {
        return min(a, b);
    } else if (rule == COMBINE_MAXIMUM) {
        return max(a, b);
    } else if (rule == COMBINE_GEOMETRIC) {
        precise float squared = a * b;
        return root(squared);
    }
    precise float result = a * b;
    return result;
}

// Finds two colliders' first manifold from a triangle on, among the first count, or returns None. The
// span of a new collider holds anything.
uint manifoldFrom(uint a, uint b, uint triangle, uint count) {
    Span span = readOwned(b);
    uint end = min(span.end, count);
    uint low = span.start;
    uint high = end;
    while (low < high) {
        uint middle = (low + high) >> 1;
        Anchor anchor = readAnchors(middle);
        if (anchor.a < a || (anchor.a == a && anchor.triangle < triangle)) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    if (low >= end) {
        return NONE;
    }
    Anchor anchor = readAnchors(low);
    if (anchor.a != a || anchor.b != b) {
        return NONE;
    }
    return low;
}

uint findManifold(uint a, uint b, uint triangle, uint count) {
    uint found = manifoldFrom(a, b, triangle, count);
    return found == NONE || readAnchors(found).triangle != triangle ? NONE : found;
}

// The first of the last step's touches that is not before the given key.
uint firstTouch(uint a, uint b, uint triangle) {
    uint low = 0u;
    uint high = params.oldTouches;
    while (low < high) {
        uint middle = (low + high) >> 1;
        Touch touch = readTouches(middle);
        if (touch.b < b || (touch.b == b && (touch.a < a || (touch.a == a && touch.triangle < triangle)))) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    return low;
}

// Which of two colliders the flags call a sensor, or None.
uint sensorOf(uint a, uint b, uint flags) {
    if ((flags & FLAG_SENSOR_A) != 0u) {
        return a;
    } else if ((flags & FLAG_SENSOR_B) != 0u) {
        return b;
    }
    return NONE;
}
