// Scenery that would hide the bodies: a faint pane with its edges drawn.
#include "fragment.glsl"

void main() {
    float pixel = distance(view.eye, fragment.position) / view.focalLength;
    float alpha = 0.035 + 0.25 * clamp(1.0 - surfaceHere(pixel).edge / pixel, 0.0, 1.0);
    result = vec4(vec3(0.30, 0.48, 0.66) * alpha, alpha);
}
