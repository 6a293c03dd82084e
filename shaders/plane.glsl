// A manifold's plane. With t₁×t₂ = n, point i lies at arm + uᵢ·t₁ + vᵢ·t₂, so that the four
// normal rows are one vec4 computation.
#include "math.glsl"

struct Plane {
    vec3 normal, first, second;
};

Plane planeOf(vec3 normal) {
    Plane plane;
    plane.normal = normal;
    tangents(normal, plane.first, plane.second);
    return plane;
}

// How B moves against A where the arms end.
Rates relativeTo(Manifold m, vec3 linearA, vec3 angularA, vec3 linearB, vec3 angularB) {
    precise vec3 linear = (linearB + cross3(angularB, m.armB)) - (linearA + cross3(angularA, m.armA));
    precise vec3 angular = angularB - angularA;
    return Rates(linear, angular);
}

// How fast each point's gap opens: n·v + vᵢ·(ω·t₁) − uᵢ·(ω·t₂).
vec4 openingOf(Manifold m, Plane plane, Rates relative) {
    precise vec4 tilt = m.v * dot3(relative.angular, plane.first) - m.u * dot3(relative.angular, plane.second);
    precise vec4 opening = tilt + dot3(relative.linear, plane.normal);
    return opening;
}

// The sum of the normal impulses, and where it acts.
struct Pressure {
    float load, u, v;
};

Pressure pressureOf(Manifold m, vec4 impulses) {
    float load = sum4(impulses);
    float scale = inverseOf(max(load, TINY));
    precise float u = dot4(impulses, m.u) * scale;
    precise float v = dot4(impulses, m.v) * scale;
    return Pressure(load, u, v);
}

// Friction acts at the centre of pressure, with the load.
Push pushOf(Manifold m, Plane plane, Pressure centre, Impulse impulse, float weight) {
    precise vec3 linear = plane.normal * centre.load + (plane.first * impulse.dragU + plane.second * impulse.dragV);
    precise float spin = (centre.u * impulse.dragV - centre.v * impulse.dragU) + impulse.twist;
    precise vec3 moment = plane.normal * spin + (plane.first * (centre.v * centre.load) - plane.second * (centre.u * centre.load));
    precise vec3 torqueA = cross3(linear, m.armA) - moment;
    precise vec3 torqueB = cross3(m.armB, linear) + moment;
    return Push(torqueA, linear, weight, torqueB);
}
