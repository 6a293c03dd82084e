// Sun with shadows, light from the sky and from the ground, and haze.
#include "fragment.glsl"
#include "sky.glsl"

layout(binding = 0) uniform sampler2DShadow shadowMap;

const vec3 SUN_LIGHT = vec3(0.98, 0.89, 0.74);
const vec3 SKY_LIGHT = vec3(0.36, 0.44, 0.58);
const vec3 GROUND_LIGHT = vec3(0.30, 0.27, 0.24);

float sunlitShare(vec3 normal) {
    // Lifting the point by the filter's width keeps a surface from shadowing itself.
    vec3 lifted = fragment.position + normal * (view.shadowTexel * (SOFT_SHADOWS ? 2.8 : 1.5));
    vec3 inSun = (view.sun * vec4(lifted, 1.0)).xyz;
    vec3 place = 0.5 * inSun + 0.5;
    float lit = textureLod(shadowMap, place, 0.0);
    if (SOFT_SHADOWS) {
        float texel = 0.5 * view.shadowTexel / view.shadowReach;
        vec3 first = vec3(1.2, 0.5, 0.0) * texel, second = vec3(-0.5, 1.2, 0.0) * texel;
        lit = 0.2 * (lit + textureLod(shadowMap, place + first, 0.0) + textureLod(shadowMap, place - first, 0.0) +
                     textureLod(shadowMap, place + second, 0.0) + textureLod(shadowMap, place - second, 0.0));
    }
    return mix(lit, 1.0, smoothstep(0.9, 1.0, max(abs(inSun.x), max(abs(inSun.y), abs(inSun.z)))));
}

// Lines a pixel wide, which fade out before they crowd together.
float gridLines(vec2 at, vec2 pixel) {
    vec2 line = clamp(1.1 - abs(fract(at + 0.5) - 0.5) / pixel, 0.0, 1.0) * clamp(1.0 - 5.0 * pixel, 0.0, 1.0);
    return max(line.x, line.y);
}

// Rolls bright light off, where clipping would change its hue.
vec3 toned(vec3 light) { return light * inversesqrt(sqrt(1.0 + light * light * light * light)); }

void main() {
    vec3 toEye = view.eye - fragment.position;
    float range = length(toEye);
    toEye /= range;
    Surface surface = surfaceHere(range / view.focalLength);
    vec3 normal = turned(fragment.rotation, surface.normal), shaded = turned(fragment.rotation, surface.shaded);

    vec2 cell = (vec2(dot(fragment.position, view.east), dot(fragment.position, view.north)) + vec2(view.gridEast, view.gridNorth)) / view.gridCell;
    vec2 cellPixel = max(fwidth(cell), 1e-6);
    vec3 albedo = decoded(colourIn(fragment.look));
    float gloss = 1.0;
    if (isScenery(fragment.look)) {
        float grid = max(0.13 * gridLines(cell, cellPixel), 0.26 * gridLines(0.1 * cell, 0.1 * cellPixel));
        albedo *= 1.0 - grid * step(0.8, dot(normal, view.up));
        gloss = 0.0;
    } else {
        albedo = mix(albedo, vec3(0.9), 0.75 * surface.paint);
        // Darker seams tell apart the bodies of one flat wall.
        float seam = 0.04 * min(fragment.halfSize.x, min(fragment.halfSize.y, fragment.halfSize.z));
        float width = max(seam, range / view.focalLength);
        albedo *= 1.0 - 0.5 * sqrt(seam / width) * clamp(1.0 - surface.edge / width, 0.0, 1.0);
    }

    float sun = sunlitShare(normal) * smoothstep(0.0, 0.15, dot(normal, view.toSun));
    vec3 ambient = mix(GROUND_LIGHT, SKY_LIGHT, 0.5 + 0.5 * dot(shaded, view.up)) * (1.0 + 0.25 * dot(shaded, view.toSun));
    vec3 light = albedo * (ambient + SUN_LIGHT * (sun * max(dot(shaded, view.toSun), 0.0)));
    float glint = max(dot(shaded, normalize(toEye + view.toSun)), 0.0);
    glint /= 80.0 - 79.0 * glint;
    float grazing = 1.0 - max(dot(shaded, toEye), 0.0);
    light += gloss * (SUN_LIGHT * (0.4 * sun * glint * glint) + SKY_LIGHT * (0.25 * grazing * grazing * grazing * grazing));

    float depth = max(range / view.haze - 1.1, 0.0);
    result = vec4(encoded(mix(toned(light), HORIZON, 1.0 - exp2(-0.3 * depth * depth))), 1.0);
}
