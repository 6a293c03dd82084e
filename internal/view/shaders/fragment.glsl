// What solid.vert hands on.
#include "look.glsl"
#include "shapes.glsl"

in Fragment {
    centroid vec3 point;
    vec3 position;
    flat vec3 facet;
    flat vec3 halfSize;
    flat vec4 rotation;
    flat uint look;
} fragment;

layout(location = 0) out vec4 result;

Surface surfaceHere(float pixel) {
    return surfaceOf(shapeIn(fragment.look), fragment.halfSize, fragment.point, fragment.facet, pixel);
}
