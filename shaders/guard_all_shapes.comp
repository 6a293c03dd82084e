// guard_colliders.comp, for a world that has more than spheres and boxes.
#define ALL_SHAPES
#include "guard_colliders.comp"

void guardAllShapes(uint i) { guardColliders(i); }
