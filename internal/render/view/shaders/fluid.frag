// A fluid is what lies in a box and below a level. Each pixel finds where its ray enters that.
#include "light.glsl"

layout(location = 0) uniform vec3 low;
layout(location = 1) uniform vec3 high;
layout(location = 2) uniform vec4 surface; // its normal, and its height along that

in vec3 direction;
layout(location = 0) out vec4 result;

const vec3 WATER = vec3(0.02, 0.20, 0.38);

// Narrows a ray to where rate * distance <= room.
void clip(float rate, float room, vec3 outward, inout vec2 span, inout vec3 normal) {
    if (abs(rate) < 1e-9) {
        span.y = room < 0.0 ? -1.0 : span.y;
    } else if (rate > 0.0) {
        span.y = min(span.y, room / rate);
    } else if (room / rate > span.x) {
        span.x = room / rate;
        normal = outward;
    }
}

void main() {
    vec3 ray = normalize(direction), normal = vec3(0.0);
    vec2 span = vec2(0.0, 1e18);
    clip(dot(ray, surface.xyz), surface.w - dot(view.eye, surface.xyz), surface.xyz, span, normal);
    for (int axis = 0; axis < 3; axis++) {
        vec3 outward = vec3(equal(ivec3(axis), ivec3(0, 1, 2)));
        clip(ray[axis], high[axis] - view.eye[axis], outward, span, normal);
        clip(-ray[axis], view.eye[axis] - low[axis], -outward, span, normal);
    }
    if (span.x >= span.y) {
        discard;
    }
    vec3 colour = encoded(WATER);
    float alpha = 0.5;
    gl_FragDepth = 0.0; // an eye in the fluid sees everything through it
    if (span.x > 0.0) {
        vec3 position = view.eye + span.x * ray;
        vec4 seen = view.camera * vec4(position, 1.0);
        float grazing = 1.0 + dot(ray, normal);
        gl_FragDepth = clamp(0.5 * seen.z / seen.w + 0.5, 0.0, 1.0);
        colour = lit(WATER, 1.0, position, normal, normal);
        alpha += 0.4 * grazing * grazing * grazing;
    }
    result = vec4(colour * alpha, alpha);
}
