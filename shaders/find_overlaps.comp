// Lists the bodies in each region. A thread searches one subtree for one region, so a region that
// holds the whole world is not one thread's loop.
#include "loop_guard.glsl"
#include "separation.glsl"
#include "solid.glsl"

// The separating axis test, with none of the narrowphase's preference for faces.
bool boxesOverlap(vec3 halfA, vec3 halfB, mat3 axes, vec3 apart) {
    precise vec3 gaps = (abs(apart) - halfA) - extentOf(axes, halfB);
    gaps = max(gaps, (abs(toLocal(axes, apart)) - halfB) - extentOf(transpose(axes), halfA));
    precise float widest = greatest(gaps);
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            vec3 axis = cross3(unitAxis(i), axes[j]);
            // The padding keeps the noise between parallel edges from separating anything.
            precise float reach = dot3(abs(axis) + ROUNDING, halfA) + dot3(abs(toLocal(axes, axis)) + ROUNDING, halfB);
            widest = max(widest, abs(dot3(axis, apart)) - reach);
        }
    }
    return widest <= 0.0;
}

// Only overlap_all_shapes.comp defines ALL_SHAPES and this, so that boxes do not pay for the rest.
bool shapesOverlap(Region region, Region solid);

bool solidsOverlap(Region a, Region b) {
#ifdef ALL_SHAPES
    if (max(a.shape, b.shape) > SHAPE_BOX) {
        return shapesOverlap(a, b);
    }
#endif
    precise vec3 apart = toLocal(frameOf(a.rotation), b.position - a.position);
    mat3 axes = frameOf(compose(conjugate(a.rotation), b.rotation));
    if (a.shape == SHAPE_BOX && b.shape == SHAPE_BOX) {
        return boxesOverlap(a.halfSize, b.halfSize, axes, apart);
    }
    return separate(Pairing(a.halfSize, b.halfSize, a.shape == SHAPE_SPHERE, b.shape == SHAPE_SPHERE, axes), apart).gap <= 0.0;
}

void findOverlaps(uint i) {
    uint index = i / params.subtrees;
    uint top = params.subtrees + i % params.subtrees;
    Region region = readRegions(index);
    Node box = boxOf(region, 0u);
    for (uint at = top; at != 0u; ) {
        Node node = readNodes(at);
        bool near = (node.layers & region.mask) != 0u && all(lessThanEqual(node.low, box.high)) && all(lessThanEqual(box.low, node.high));
        if (near && at < params.colliders) {
            at *= 2u;
            continue;
        }
        if (near) {
            Collider collider = readColliders(node.collider);
            if ((collider.traits & region.skipped) == 0u && solidsOverlap(region, solidOf(collider)) && counters.overlaps <= params.overlapLimit) {
                uint slot = atomicAdd(counters.overlaps, 1u);
                if (slot < params.overlapCapacity) {
                    writeOverlaps(slot, Overlap(index, collider.body));
                }
            }
        }
        // Up past every right child, then across; leaving the subtree ends the search.
        at >>= findLSB(~at);
        at = at <= top ? 0u : at + 1u;
    }
    checkLoopsStillRun();
}
