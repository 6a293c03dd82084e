// Code generated from internal/engine/kernels/narrowphase_pairs.go. DO NOT EDIT.
#include "common/manifolds.glsl"
#include "common/sizes.glsl"
#include "math/rotation.glsl"

// How B lies and moves in the frame of A.

struct Approach {
    mat3 axes;
    vec3 apart, velocity;
    float sweep;  // how far turning and acceleration can bring the surfaces together
    float convoy; // the speed of the slower, if the pair is thin; else 0
    float margin, slop;
    float pressed; // B's pressedDepth, where a seam may come
};

Approach approachOf(Placed a, Placed b) {
    mat3 frameA = frameOf(a.rotation);
    precise vec3 between = b.position - a.position;
    precise float sweepA = a.sweep;
    if (isOneOf(a.shape, SURFACE_SHAPES)) { // only the part near B counts
        sweepA = a.turning * ((length3(between) + b.radius) + greatest(b.halfSize));
    }
    precise vec3 apart = between + (b.offset - a.offset);
    precise vec3 velocity = b.linear - a.linear;
    float span = pairSpan(a.halfSize, b.halfSize);
    float convoy = 0.0;
    precise float product = 0.5 * span;
    if (max(least(a.halfSize), least(b.halfSize)) < product) {
        convoy = min(greatest(abs(a.linear)), greatest(abs(b.linear)));
    }
    precise Approach result = Approach(frameOf(compose(conjugate(a.rotation), b.rotation)), toLocal(frameA, apart),
            toLocal(frameA, velocity), sweepA + b.sweep, convoy, MARGIN_SHARE * span, slopOf(span, apart), 0.0);
    return result;
}

// A plane taken now would stop a body that is only going to pass by. So if it predicts a hit,
// follow the straight motion to the first real overlap and take the plane there.

struct ImpactSearch {
    float when; // seconds into the step at which the plane is taken
    uint tries;
    bool miss; // no overlap came, so the first plane stands
};

// The gap from which a pair needs no manifold. Of thin bodies that travel together one may be stopped, and the
// others would pass it before they had any.
float reachOf(Approach near) {
    precise float behind = min(near.convoy * params.timestep, 100.0 * near.margin);
    precise float result = (near.margin + length3(near.velocity) * params.timestep) + (near.sweep + behind);
    return result;
}

// Takes the plane that was found, and returns whether to look for another at a later time.
bool advanceToImpact(precise inout ImpactSearch p, vec3 normal, float gap, Approach near) {
    if (gap <= -near.slop || p.tries == SWEEP_STEPS) {
        return false;
    }
    float closing = -dot3(normal, near.velocity);
    precise float needed = gap + 2.0 * near.slop;
    precise float possible = closing * (params.timestep - p.when);
    if (needed >= possible || closing < TINY) {
        p.when = 0.0;
        p.miss = p.tries > 0u;
        return false;
    }
    p.when = p.when + needed * inverseOf(closing);
    p.tries++;
    return true;
}

// triangleAt is the pair's triangle, or 0 without a mesh.
uint triangleAt(uint pair) { return params.refinements == 0u ? 0u : pairNodes[pair]; }

uint findOld(uint pair) { return findManifold(pairsA[pair], pairsB[pair], triangleAt(pair), params.oldManifolds); }

// The age that follows from a manifold's flags and its last impulses.
uint ageAfter(uint flags, vec4 impulses) {
    uint age;
    age = max(flags & FLAG_AGE, AGE_STEP) - AGE_STEP;
    if (sum4(impulses) > 0.0) {
        age = min((flags & FLAG_AGE) + AGE_STEP, FLAG_AGE);
    }
    return age;
}

// FLAG_IMPACT if a point closes fast, and within this step. FLAG_IDLE if none is likely to close at all.
uint closingFlags(Manifold m, Plane p, Placed a, Placed b, float slop) {
    uint flags = 0u;
    vec4 opening = openingOf(m, p, relativeTo(m, a.linear, a.angular, b.linear, b.angular));
    precise vec4 ahead = m.gap + opening * params.timestep;
    float fastest = max(greatest(abs(a.linear)), greatest(abs(b.linear)));
    if (least(mix(vec4(0.0), ahead, lessThan(opening, vec4(-params.impactSpeed)))) <= -TINY) {
        flags = FLAG_IMPACT;
    } else {
        precise float product = IDLE_SLOPS * slop;
        if (fastest < params.releaseSpeed && snap(least(min(ahead, m.gap))) > product) {
            flags = FLAG_IDLE;
        }
    }
    return flags;
}
