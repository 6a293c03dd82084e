// Code generated from internal/engine/kernels/ccd_search.go. DO NOT EDIT.
#include "broadphase/concave.comp"
#include "ccd/time_of_impact.glsl"
#include "ccd/walk.glsl"
#include "driver/loop_guard.glsl"
#include "driver/resume_points.glsl"
#include "parallel/exclusions.glsl"

// Positive floats order as their bits do.
void stopBody(uint body, float time, uint finder) {
    precise float coarse = time * 255.0;
    atomicMin(pathsQuads[pathsPlace(body, 2u)].x, floatBitsToUint(snap(time)));
    atomicMin(pathsQuads[pathsPlace(body, 2u)].y, (uint(coarse) << 24) | finder);
    atomicOr(counters.stopped, 1u);
}

// Of two bullets, the later one is stopped. A detour looks for no bullet, and the last for nothing that moves.
bool mustStopFor(Bound mine, Bound other, float stray) {
    Path path = readPaths(mine.body);
    if (other.kind == BODY_DYNAMIC &&
            (params.detouring != 0u || ((mine.traits & TRAIT_BULLET) != 0u && other.body <= mine.body))) {
        return false;
    }
    // Only what stirs is paired with a sleeper, and so has it made active.
    if ((mine.traits & TRAIT_ASLEEP) != 0u && params.detouring == 0u && other.kind != BODY_DYNAMIC &&
            (other.traits & TRAIT_RESTLESS) == 0u) {
        return false;
    }
    return other.body != path.carrier && (stray == 0.0 || path.detours < DETOURS) && (mine.layer & other.mask) != 0u &&
            (other.layer & mine.mask) != 0u && !isExcluded(mine.body, other.body);
}

// A tie goes to the earlier collider, so that the order of the trees changes nothing.
void meetObstacle(Encounter met, precise inout Stop first) {
    Bound other = readBounds(met.obstacle);
    if (!mustStopFor(readBounds(met.collider), other, met.stray)) {
        return;
    }
    bool bullet = other.kind == BODY_DYNAMIC;
    uint obstacle = met.obstacle;
    uint mover = met.collider;
    if (bullet) {
        obstacle = met.collider;
        mover = met.obstacle;
    }
#ifdef ALL_SHAPES
    if ((readColliders(mover).shape == SHAPE_MESH || !areRightForms(obstacle, mover))) {
        return;
    }
#endif
    Stop now = firstStop(obstacle, mover, met.fast);
    if (now.time == 1.0 || !loopsStillRun()) {
        return;
    }
    if (bullet) {
        stopBody(other.body, now.time, met.collider);
    } else if (now.time < first.time || (now.time == first.time && met.obstacle < first.obstacle)) {
        first = now;
        first.obstacle = met.obstacle;
    }
}

// findImpacts follows each dynamic collider along the motion that it really had, and notes where its body
// must stop; contacts cover only the motion that was predicted. The trees hold what it must not pass
// through, and the bullets, which must not pass through it: so no tree of all bodies is needed.
void findImpacts(uint i) {
    Stop first = noStop();
    uint start = 0u;
    if (!resume(i, start, first)) {
        return;
    }
    Bound mine = readBounds(i);
    if (mine.kind != BODY_DYNAMIC || (mine.traits & TRAIT_SENSOR) != 0u ||
            (params.detouring != 0u && readPaths(mine.body).detours == 0u)) {
        return;
    }
    uint place = start;
    while (place != NONE) {
        // Made afresh, it takes no registers while an impact is sought.
        Lookout look = lookoutOf(i);
        Encounter met = nextEncounter(i, place, look);
        if (met.obstacle != NONE) {
            meetObstacle(met, first);
        }
        if (!loopsStillRun()) {
            break;
        }
        place = met.next;
    }
    if (place != NONE) {
        leaveResumePoint(i, start, place, first);
    } else if (first.obstacle != NONE) {
        writeStops(i, Stop(snap(first.normal), snap(first.lift), snap(first.time), first.obstacle));
        stopBody(mine.body, first.time, i);
    }
}

// findAllImpacts is findImpacts for a world that has more than spheres and boxes.
void findAllImpacts(uint i) { findImpacts(i); }
