// Finishes the searches that were put off. argument.x threads share them, in teams of argument.y, and each
// thread of a team takes one subtree of each home.
#include "parallel/parked.glsl"

void searchWide(uint i) {
    uint share = i % argument.y;
    for (uint k = i / argument.y; k < PUT_OFF && !hopeless; k += argument.x / argument.y) {
        Entry e = readEntries(k);
        Bound mine = readBounds(e.collider);
        uint begun = e.level >> 30;
        for (uint rest = searchedHomes(mine) >> begun << begun; rest != 0u; rest &= rest - 1u) {
            uint home = uint(findLSB(rest));
            uint subtrees = 1u << findMSB(max(bvhOf(home).leaves / WIDE_LEAVES, 1u));
            if (share < subtrees) {
                searchSubtree(e.collider, mine, home, subtrees + share, home == begun ? e.level << 2 >> 2 : 1u, NONE);
            }
        }
        if (heldCount > 0u) {
            release();
        }
    }
    finishSearch();
}
