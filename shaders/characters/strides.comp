// Code generated from internal/engine/kernels/characters_strides.go. DO NOT EDIT.
#include "characters/gaits.glsl"
#include "characters/look.glsl"
#include "driver/loop_guard.glsl"

// A character is a capsule without friction that cannot tip. As each step begins it chooses its velocity from the planes around it.
// The contact solver then moves it as any other body, so what it cannot foresee pushes it, and it passes through nothing.

Walker walkerOf(Character self, Gait gait) {
    precise Walker w = Walker(Character(0u, 0.0, 0.0, 0.0, 0.0, Span(0u, 0u)),
            Region(vec3(0.0), 0u, vec4(0.0), vec3(0.0), 0u, vec3(0.0), 0u, 0u), 0u, 0u, vec3(0.0), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0,
            ContactPlane[5](ContactPlane(vec3(0.0), vec3(0.0), 0.0, 0u, 0u, false, 0u, 0.0, vec3(0.0), 0.0, 0.0),
            ContactPlane(vec3(0.0), vec3(0.0), 0.0, 0u, 0u, false, 0u, 0.0, vec3(0.0), 0.0, 0.0),
            ContactPlane(vec3(0.0), vec3(0.0), 0.0, 0u, 0u, false, 0u, 0.0, vec3(0.0), 0.0, 0.0),
            ContactPlane(vec3(0.0), vec3(0.0), 0.0, 0u, 0u, false, 0u, 0.0, vec3(0.0), 0.0, 0.0),
            ContactPlane(vec3(0.0), vec3(0.0), 0.0, 0u, 0u, false, 0u, 0.0, vec3(0.0), 0.0, 0.0)), 0);
    Collider collider = readColliders(self.collider);
    w.self = self;
    w.solid = solidOf(collider);
    w.body = collider.body;
    w.mask = collider.mask;
    mat3 frame = frameOf(w.solid.rotation);
    w.up = snap(frame[1]);
    w.radius = collider.form.x;
    w.halfHeight = collider.form.y;
    w.skin = GROUND_SKIN * w.radius;
    w.inverseMass = readBodies(w.body).inverseMass;
    float speed = length3(levelPart(readVelocities(w.body).linear, w.up));
    precise vec3 sum = gait.carrier + gait.walk;
    w.reach = 2.0 * w.skin + max(speed, length3(sum)) * params.timestep;
    if (gait.footing == STANDING) {
        w.depth = self.stepHeight;
    }
    return w;
}

// Whether a plane holds a character up. One that stood in the last step keeps to ground that is within a step of it, but
// not to an edge above nothing. One in the air must come down on it.
bool holdsUp(Walker w, ContactPlane p, Gait gait, vec3 velocity, bool floored) {
    bool stood = gait.footing == STANDING;
    float lean = dot3(p.normal, w.up);
    precise vec3 relative = velocity - p.velocity;
    precise float sum = w.depth + w.skin;
    bool near = p.gap <= w.skin || (stood && p.gap <= sum && (p.onFace || floored));
    if (p.kind == PLANE_LEDGE) {
        near = (walksInto(p, gait) && ((stood && p.gap <= w.reach) || near)) || (near && floored && lean > LEVEL_SHARE);
    }
    bool landing = snap(dot3(relative, w.up)) <= 0.0 || (p.kind == PLANE_WALKABLE && dot3(relative, p.normal) <= w.skin);
    return p.kind != PLANE_WALL && near && (stood || landing);
}

// Steep planes can hold it up together, as in a ditch. Returns their mean normal then, and otherwise zero.
vec3 wedgeOf(Walker w, vec3 velocity, bool stood) {
    precise vec3 normal = vec3(0.0);
    for (int k = 0; k < w.count; k++) {
        if (w.planes[k].gap <= w.skin && w.planes[k].kind != PLANE_WALKABLE && dot3(w.planes[k].normal, w.up) > -LEVEL_SHARE) {
            normal = normal + w.planes[k].normal;
        }
    }
    float lean = dot3(normal, w.up);
    normal = unitOr(normal, vec3(0.0));
    precise vec3 difference = velocity - w.planes[0].velocity;
    bool rising = !stood && dot3(difference, normal) > w.skin;
    if (lean < LEVEL_SHARE || dot3(normal, w.up) < w.self.slopeCosine || rising) {
        normal = vec3(0.0);
    }
    return normal;
}

// A bound on the level velocity v: across·v ≥ least.
struct Fence {
    vec3 across;
    float least;
};

// A character may close the gap to a plane, as it rises at a given speed. Into a dynamic body it goes only as fast as its
// force allows, and that body never makes it faster than it is: the solver does that.
Fence fenceOf(Walker w, ContactPlane p, vec3 now, vec3 carrier, float rise) {
    vec3 across = levelPart(p.normal, w.up);
    precise float base = dot3(p.velocity, p.normal) - rise * dot3(p.normal, w.up);
    precise float closing = max(p.gap, 0.0) * params.inverseTimestep;
    precise float least = base - closing;
    if (p.inverseMass > 0.0) {
        precise float impulse = w.self.maxForce * params.timestep;
        float own = dot3(now, across);
        precise float gain = impulse * w.inverseMass;
        precise float push = gain + min(max(base - own, 0.0), impulse * p.inverseMass);
        least = base - max(push, closing - push);
        if (p.gap <= w.skin && !isLight(w, p)) {
            least = max(least, own - gain);
        }
        least = min(least, max(own - gain, dot3(carrier, across)));
    }
    if (dot3(across, across) < PARALLEL_SQUARED) {
        least = -HUGE;
    }
    return Fence(across, snap(least));
}

// The velocity nearest to the wanted one that the fences allow, by Hildreth's method. In a sharp corner that converges
// slowly, so what is left is taken off its length.
vec3 slideAlong(Fence all[5], int count, vec3 givenWanted) {
    precise vec3 wanted = givenWanted;
    float pushes[5] = float[5](0.0, 0.0, 0.0, 0.0, 0.0);
    bool moved = true;
    for (uint round = 0u; round < SLIDE_ROUNDS && moved; round++) {
        moved = false;
        for (int k = 0; k < count; k++) {
            precise float lack = all[k].least - dot3(wanted, all[k].across);
            lack = snap(lack);
            if (lack > 0.0 || pushes[k] > 0.0) {
                precise float push = max(pushes[k] + lack * inverseOf(dot3(all[k].across, all[k].across)), 0.0);
                push = snap(push);
                wanted = wanted + all[k].across * (push - pushes[k]);
                wanted = within(wanted, MAX_SPEED);
                moved = true;
                pushes[k] = push;
            }
        }
    }
    for (int k = 0; k < count; k++) {
        float along = snap(dot3(wanted, all[k].across));
        precise float slack = LEVEL_SINE * greatest(abs(wanted));
        bool holds = all[k].least <= 0.0;
        if (holds) {
            precise float difference = all[k].least - slack;
            holds = along < snap(difference);
        }
        if (holds) {
            wanted = wanted * ((slack - all[k].least) * inverseOf(-along));
        }
    }
    return snap(wanted);
}

// How fast a character that has a level velocity must rise, to end the step on a plane.
float riseOnto(Walker w, ContactPlane p, vec3 level, float fall, bool floored) {
    precise vec3 relative = level - levelPart(p.velocity, w.up);
    float lean = max(dot3(p.normal, w.up), LEVEL_SINE);
    float into = -dot3(relative, p.normal);
    precise float closing = max(p.gap, 0.0) * params.inverseTimestep;
    precise float descent = max(fall, CLIMB_RATIO * length3(relative));
    precise float rise = (into - closing) * inverseOf(lean);
    if (p.kind == PLANE_LEDGE) {
        rise = min(max(rise, -descent), max(min(CLIMB_RATIO * into, p.top * params.inverseTimestep), 0.0));
    } else {
        rise = max(rise, min(into * inverseOf(lean), 0.0) - descent);
    }
    if (!p.onFace && !floored) {
        rise = max(rise, 0.0); // it runs straight off an edge
    }
    precise float result = rise + dot3(p.velocity, w.up);
    return result;
}

// It walks along the walls first, then rises as far as its ground asks, and last slows for the steps that it cannot climb in time.
// Also returns the normal of the plane that it follows.
void walkOn(Walker w, uint holding, precise inout Gait gait, vec3 now, float fall, bool floored, precise out vec3 velocity,
        out vec3 normal) {
    normal = vec3(0.0);
    precise vec3 level = levelPart(gait.carrier, w.up) + gait.walk;
    float rise = dot3(gait.carrier, w.up);
    gait.foothold = 0.0;
    for (uint pass = 0u; pass < 2u; pass++) {
        precise Fence all[5] = Fence[5](Fence(vec3(0.0), 0.0), Fence(vec3(0.0), 0.0), Fence(vec3(0.0), 0.0),
                Fence(vec3(0.0), 0.0), Fence(vec3(0.0), 0.0));
        for (int k = 0; k < w.count; k++) {
            all[k] = Fence(vec3(0.0), -HUGE);
            bool held = ((holding >> uint(k)) & 1u) != 0u;
            if (w.planes[k].kind == PLANE_WALL || (w.planes[k].kind == PLANE_LEDGE && held == (pass == 1u))) {
                all[k] = fenceOf(w, w.planes[k], now, gait.carrier, rise);
            }
        }
        level = slideAlong(all, w.count, level);
        if (pass == 1u) {
            break;
        }
        rise = -HUGE;
        for (int k = 0; k < w.count; k++) {
            if (((holding >> uint(k)) & 1u) != 0u) {
                float own = snap(riseOnto(w, w.planes[k], level, fall, floored));
                if (own > rise) {
                    rise = own;
                    normal = w.planes[k].normal;
                }
                // Where a load has pressed it in, the solver is lifting it out. To stop it in each step would sink it further.
                if (w.planes[k].kind == PLANE_WALKABLE && w.planes[k].gap < -w.skin) {
                    rise = max(rise, dot3(now, w.up));
                }
                if (w.planes[k].gap <= w.reach) {
                    gait.foothold = max(gait.foothold, w.planes[k].top);
                }
            }
        }
    }
    gait.foothold = min(max(gait.foothold - (rise - dot3(gait.carrier, w.up)) * params.timestep, 0.0), w.self.stepHeight);
    velocity = level + w.up * rise;
}

// In the air it steers with a limited acceleration, and never against a steep slope, which would hold it there.
vec3 fly(Walker w, inout Gait gait, vec3 now) {
    float rise = dot3(now, w.up);
    vec3 level = levelPart(now, w.up);
    if (gait.footing == STANDING) { // the top of a ramp does not launch it
        rise = min(rise, dot3(gait.carrier, w.up));
    }
    precise vec3 change = levelPart(gait.carrier, w.up) + gait.walk - level;
    change = change * min(w.self.airAcceleration * params.timestep * inverseOf(max(length3(change), TINY)), 1.0);
    precise Fence slopes[5] = Fence[5](Fence(vec3(0.0), 0.0), Fence(vec3(0.0), 0.0), Fence(vec3(0.0), 0.0),
            Fence(vec3(0.0), 0.0), Fence(vec3(0.0), 0.0));
    precise Fence walls[5] = Fence[5](Fence(vec3(0.0), 0.0), Fence(vec3(0.0), 0.0), Fence(vec3(0.0), 0.0), Fence(vec3(0.0), 0.0),
            Fence(vec3(0.0), 0.0));
    for (int k = 0; k < w.count; k++) {
        slopes[k] = Fence(vec3(0.0), -HUGE);
        walls[k] = Fence(vec3(0.0), -HUGE);
        if (dot3(w.planes[k].normal, w.up) <= LEVEL_SHARE) {
            walls[k] = fenceOf(w, w.planes[k], now, gait.carrier, 0.0);
        } else if (w.planes[k].kind == PLANE_WALL && w.planes[k].gap <= w.reach) {
            slopes[k] = Fence(levelPart(w.planes[k].normal, w.up), 0.0);
        }
    }
    gait.foothold = 0.0;
    precise vec3 wanted = level + slideAlong(slopes, w.count, change);
    precise vec3 result = slideAlong(walls, w.count, wanted) + w.up * rise;
    return result;
}

// Has a bit for each plane that holds the character up. A wedge becomes a plane of its own.
uint findSupport(precise inout Walker w, Gait gait, vec3 now, bool floored) {
    uint holding = 0u;
    for (int k = 0; k < w.count; k++) {
        if (w.planes[k].kind == PLANE_WALKABLE && isLight(w, w.planes[k])) {
            w.planes[k].velocity = vec3(0.0);
            w.planes[k].spin = 0.0;
        }
        if (holdsUp(w, w.planes[k], gait, now, floored)) {
            holding |= 1u << uint(k);
        }
    }
    vec3 normal = wedgeOf(w, now, gait.footing == STANDING);
    if (holding == 0u && normal != vec3(0.0)) {
        ContactPlane wedge = w.planes[0];
        int place = min(w.count, 4);
        wedge.normal = normal;
        wedge.gap = 0.0;
        wedge.kind = PLANE_WALKABLE;
        wedge.onFace = true;
        wedge.top = 0.0;
        w.planes[place] = wedge;
        w.count = place + 1;
        holding = 1u << uint(place);
    }
    return holding;
}

// planStrides chooses each character's velocity for the step, and finds what it stands on. It changes no state.
void planStrides(uint i) {
    Character self = readCharacters(i);
    uint body = readColliders(self.collider).body;
    Input queued = readInputs(body);
    vec3 now = readVelocities(body).linear;
    Gait gait = gaitOf(queued);
    Walker w = walkerOf(self, gait);
    vec3 wish = gait.walk;
    gait.walk = levelPart(wish, w.up);
    bool floored = survey(w, gait);
    uint holding = findSupport(w, gait, now, floored);

    precise Stride stride = Stride(Gait(vec3(0.0), 0u, vec3(0.0), 0.0), vec3(0.0), NONE, vec3(0.0), 0u, vec3(0.0), body,
            vec3(0.0), vec3(0.0));
    uint footing = AIRBORNE;
    if (holding == 0u) {
        stride.linear = fly(w, gait, now);
    } else {
        ContactPlane ground = w.planes[trailingZeros(holding)];
        precise vec3 gravity = params.gravity * readBodies(body).gravityScale;
        stride.ground = ground.collider;
        stride.triangle = ground.triangle;
        stride.point = w.solid.position + ground.point;
        stride.normal = ground.normal;
        gait.carrier = ground.velocity;
        stride.angular = w.up * min(max(ground.spin, -params.spinCap), params.spinCap);
        // It comes down a step no slower than it would fall at last.
        precise float fall = 2.0 * length3(gravity) * (self.stepHeight + w.skin);
        fall = root(fall);
        vec3 velocity;
        vec3 followed;
        walkOn(w, holding, gait, now, fall, floored, velocity, followed);
        stride.linear = velocity;
        if (queued.jump > 0.0) {
            stride.linear = levelPart(stride.linear, w.up) + w.up * (dot3(gait.carrier, w.up) + queued.jump);
            gait.foothold = 0.0;
        } else {
            footing = STANDING;
            stride.brace = levelPart(gravity, followed) * -inverseOf(w.inverseMass);
        }
    }
    writeStrides(i, Stride(Gait(wish, footing, snap(gait.carrier), snap(gait.foothold)), snap(capped(stride.linear, MAX_SPEED)),
            stride.ground, snap(stride.angular), stride.triangle, snap(stride.brace), body, snap(stride.point),
            snap(stride.normal)));
    checkLoopsStillRun();
}
