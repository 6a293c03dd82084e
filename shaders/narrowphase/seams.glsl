// Code generated from internal/engine/kernels/narrowphase_seams.go. DO NOT EDIT.
#include "narrowphase/gjk.glsl"
#include "narrowphase/pairs.glsl"
#include "narrowphase/sat.glsl"

// A body that slides onto a face from a flush neighbour is a little sunk, and would catch on the edge. So one that only
// grazes the face's plane does not meet the edge: it has no contact until it gets there, and then the face's.

// How far a load may press B into its support by the time that it reaches A: twice as far as in the last step.
// It is 0 unless B slides, and nothing accelerates A.
float pressedDepth(uint i, Approach near) {
    float depth = 0.0;
    uint b = pairsB[i];
    precise float product = greatest(abs(near.velocity)) * params.timestep;
    precise float product2 = 0.25 * near.slop;
    if (readPlacements(pairsA[i]).sweep == 0.0 && snap(product) > product2) {
        Span span = readOwned(b);
        for (uint old = span.start; old < min(span.end, params.oldManifolds) && old - span.start < SHORT_LIST; old++) {
            if (readAnchors(old).b == b && readImpulses(old).steady > 0.0) {
                depth = max(depth, -least(readManifolds(old).gap));
            }
        }
    }
    precise float result = min(depth + depth, KEEP_SHARE * least(readPlacements(b).halfSize));
    return result;
}

// Whether B, at a gap from a face of A, grazes that on its way in. The plane that now parts them best has the normal found.
bool grazes(Approach near, float size, vec3 face, vec3 found, float gap) {
    precise vec3 travel = near.velocity * params.timestep;
    precise vec3 aside = found - face * dot3(found, face);
    precise float sag = SEAM_FALLS * params.substepFall * params.substep + SEAM_SLOPE * greatest(abs(travel));
    precise float depth = max(SEAM_SLOPS * near.slop, min(sag, KEEP_SHARE * size)) + near.pressed;
    precise float product = 0.25 * near.slop;
    bool inward = snap(-dot3(travel, unitOr(aside, vec3(0.0)))) > product && snap(dot3(aside, aside)) > ROUNDING;
    precise float product2 = 4.0 * depth;
    return inward && snap(abs(gap)) < depth && snap(abs(dot3(travel, face))) < product2;
}

// The face of a box whose plane a shape with this extent stays nearest to.
Separation nearestFace(vec3 halfSize, vec3 extent, Approach near) {
    vec3 apart = near.apart;
    precise vec3 gaps = abs(apart) - halfSize - extent;
    precise vec3 sum = -(abs(gaps) + abs(near.velocity) * params.timestep);
    int face = greatestAxis(snap(sum));
    precise Separation result = Separation(unitAxis(face) * signsOf(apart), gaps[face], face);
    return result;
}

// Returns whether the pair, which is at now, only grazes; and then the face.
void seamOfBox(Pairing p, Approach near, vec3 now, precise out Separation face, out bool grazing) {
    vec3 extent = p.halfB;
    if (!p.sphereB) {
        extent = extentOf(p.axes, p.halfB);
    }
    face = nearestFace(p.halfA, extent, near);
    grazing = !p.sphereA && grazes(near, min(least(p.halfA), least(p.halfB)), face.normal, now, face.gap);
}

// The like for any convex shapes. Of a hull it tries the face that lies along the motion, towards B or upwards.
void seamOfConvex(ConvexPair d, Approach near, vec3 up, vec3 now, precise out SeparatingPlane face, out bool grazing) {
    vec3 heading = unitOr(near.velocity, vec3(0.0));
    precise vec3 toward = now - heading * dot3(heading, now) + up * 0.125;
    toward = snap(toward);
    if (d.a.shape == SHAPE_BOX) {
        precise float extent[3] = float[3](0.0, 0.0, 0.0);
        for (int k = 0; k < 3; k++) {
            precise vec3 outward = unitAxis(k) * signsOf(d.apart);
            extent[k] = d.b.rounding - dot3(outward, lowestOf(d, outward));
        }
        toward = nearestFace(d.a.form, vec3(extent[0], extent[1], extent[2]), near).normal;
    }
    Facet facing = facetOf(d.a, toward, 0.0);
    Probe p = probeOf(d, facing.normal);
    face = SeparatingPlane(facing.normal, snap(dot3(facing.normal, p.point)) - d.b.rounding,
            p.onB - facing.normal * d.b.rounding);
    grazing = facing.level && grazes(near, d.size, face.normal, now, face.gap);
}
