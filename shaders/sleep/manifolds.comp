// Code generated from internal/engine/kernels/sleep_manifolds.go. DO NOT EDIT.
#include "common/manifolds.glsl"

bool isBefore(Anchor x, Anchor y) { return x.b < y.b || (x.b == y.b && (x.a < y.a || (x.a == y.a && x.triangle < y.triangle))); }

// How many of the other list come before a manifold.
uint othersBefore(Anchor anchor, bool isSleeping) {
    uint low = 0u;
    uint high = params.sleepingManifolds;
    if (isSleeping) {
        high = params.oldManifolds;
    }
    while (low < high) {
        uint middle = (low + high) >> 1;
        if ((isSleeping && !isBefore(anchor, readAnchors(middle))) ||
                (!isSleeping && isBefore(readSleepingManifolds(middle).anchor, anchor))) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    return low;
}

uint touchingFlag(Anchor anchor) {
    uint first = firstTouch(anchor.a, anchor.b, anchor.triangle);
    if (first == params.oldTouches) {
        return 0u;
    }
    Touch touch = readTouches(first);
    if (touch.a == anchor.a && touch.b == anchor.b && touch.triangle == anchor.triangle) {
        return FLAG_TOUCHING;
    }
    return 0u;
}

// poolManifolds merges the active and the sleeping manifolds into one sorted list, in the buffer of contacts,
// and marks what dealManifolds does with each. It runs once bodies have woken or fallen asleep.
void poolManifolds(uint i) {
    bool isSleeping = i >= params.oldManifolds;
    uint row = i;
    precise Contact contact = Contact(Anchor(0u, 0u, 0u, 0u, vec4(0.0), vec3(0.0), 0u, vec4(0.0), vec4(0.0)),
            Manifold(vec3(0.0), 0.0, vec3(0.0), 0u, vec3(0.0), 0u, vec4(0.0), vec4(0.0), vec4(0.0)),
            Impulse(vec4(0.0), 0.0, 0.0, 0.0, 0.0));
    if (isSleeping) {
        row -= params.oldManifolds;
        contact = readSleepingManifolds(row);
    } else {
        contact.anchor = readAnchors(row);
        contact.manifold = readManifolds(row);
        contact.impulse = readImpulses(row);
        contact.anchor.flags |= touchingFlag(contact.anchor);
    }
    if (params.events == EVENTS_OFF) {
        contact.anchor.flags &= ~FLAG_TOUCHING;
    }
    uint place = row + othersBefore(contact.anchor, isSleeping);
    uint awake = 0u;
    if ((contact.anchor.flags & FLAG_SENSORS) != 0u ||
            (readVelocities(contact.manifold.bodyB).island | readVelocities(contact.manifold.bodyA).island) == 0u) {
        awake = 1u;
    }
    writeContacts(place, contact);
    sorting[place] = awake;
    sorting[params.oldManifolds + params.sleepingManifolds + place] = min(awake, contact.anchor.flags & FLAG_TOUCHING);
}

// dealManifolds moves each pooled manifold to the sleeping list, or to the active list and its touches.
void dealManifolds(uint i) {
    uint pooled = params.oldManifolds + params.sleepingManifolds;
    Contact contact = readContacts(i);
    uint row = 0u;
    uint awake = sorting[pooled - 1u];
    if (i == 0u) {
        counters.manifolds = awake;
        counters.touches = sorting[2u * pooled - 1u] - awake;
        counters.sleepingManifolds = pooled - awake;
    } else {
        row = sorting[i - 1u];
    }
    if (sorting[i] == row) {
        writeSleepingManifolds(i - row, contact);
        return;
    }
    Anchor anchor = contact.anchor;
    if ((anchor.flags & FLAG_TOUCHING) != 0u) {
        Couple couple = Couple(contact.manifold.bodyA, contact.manifold.bodyB, readColliders(anchor.a).generation,
                readColliders(anchor.b).generation);
        writeTouches(sorting[pooled + i] - awake - 1u,
                Touch(anchor.a, anchor.b, anchor.triangle, anchor.flags & FLAG_SENSORS, couple));
    }
    anchor.flags &= ~FLAG_TOUCHING;
    writeAnchors(row, anchor);
    writeManifolds(row, contact.manifold);
    writeImpulses(row, contact.impulse);
}
