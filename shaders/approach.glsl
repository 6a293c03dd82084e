// How B lies and moves in the frame of A.
#include "math.glsl"

struct Approach {
    mat3 axes;
    vec3 apart, velocity;
    float sweep; // how far turning and acceleration can bring the surfaces together
};

Approach approachOf(Placed a, Placed b) {
    mat3 frameA = frameOf(a.rotation);
    precise vec3 between = b.position - a.position;
    precise float sweepA = a.sweep;
    if (a.shape >= SHAPE_MESH) { // only the part near B counts
        sweepA = a.turning * ((length3(between) + b.radius) + greatest(b.halfSize));
    }
    precise Approach near = Approach(frameOf(compose(conjugate(a.rotation), b.rotation)), toLocal(frameA, between + (b.offset - a.offset)),
                                     toLocal(frameA, b.linear - a.linear), sweepA + b.sweep);
    return near;
}
