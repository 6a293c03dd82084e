// Code generated from internal/engine/kernels/broadphase_concave.go. DO NOT EDIT.

// A concave mesh is two colliders: its triangles, and its hull, which stands in for them. Any other collider meets one of the two.
// Triangles cannot meet a surface. Against a floor or a wall the hull gives the same contacts, far fewer of them, and can be swept.

float middleOf(vec3 v) { return max(min(v.x, v.y), min(max(v.x, v.y), v.z)); }

// Whether two colliders are the forms in which their shapes meet.
bool areRightForms(uint a, uint b) {
    uint own = a;
    uint other = b;
    if ((readColliders(a).traits & TRAIT_FORMS) == 0u) {
        own = b;
        other = a;
    }
    uint form = readColliders(own).traits & TRAIT_FORMS;
    Collider against = readColliders(other);
    bool right = form == 0u || (form & against.traits) == TRAIT_STAND_IN;
    if (form != 0u && (against.traits & TRAIT_FORMS) == 0u) {
        bool broad = (against.traits & TRAIT_SURFACE) != 0u || middleOf(against.halfSize) >= readOptionsOfColliders(own).broad;
        right = broad == (form == TRAIT_STAND_IN);
    }
    return right;
}

// chooseForms has refinement drop each pair of the wrong forms, as a calm one that has no manifolds.
void chooseForms(uint i) {
    if (!areRightForms(pairsA[i], pairsB[i])) {
        pairNodes[i] = ((params.refinements * REFINE_LEVELS) << LEVEL_SHIFT) | CALM_NODE | (CALM_NODE - 1u);
    }
}
