// Sums of products, which a device may fuse, and the functions that stand in for division and
// square roots. gpu/selftest.go computes the same in Go.
#include "math.glsl"

void selfTest(uint i) {
    precise Trial t = readTrials(i);
    float positive = max(abs(t.a.x), TINY);
    t.scalars = vec4(t.a.x * t.b.x + t.a.y, inverseOf(positive), inverseRoot(positive), arcTangent(min(positive, 1.0)));
    t.crossed = vec4(cross3(t.a.xyz, t.b.xyz), (t.a.w * t.b.w) * (t.a.w * t.b.w));
    vec4 rotation = turned(vec4(0.0, 0.0, 0.0, 1.0), t.a.xyz);
    t.turned = vec4(rotate(rotation, t.b.xyz), length3(toWorld(frameOf(rotation), t.b.xyz)));
    writeTrials(i, t);
}
