// Code generated from internal/engine/kernels/joints_bodies.go. DO NOT EDIT.
#include "joints/energy.comp"
#include "solver/integrate.comp"

// A jointed body precesses for half a substep before its impulses and half after. All of it on one side
// would turn its joints' torques by half the angle that it spins through, and a gyroscope would fall.

// pushJointedBodies gives each body of a tree the velocity that it would have without its tree.
void pushJointedBodies(uint i) {
    if (jointed[i] == 0u) {
        return;
    }
    Body body = readBodies(i);
    precise Motion motion = readMotions(i);
    Total total = gather(i);
    uint locks = locksIfAny(i);
    precise Start start = Start(motion.linear, snap(total.tension), vec3(0.0), locks, SplitMass(vec3(0.0), 0.0));
    start.mass = SplitMass(body.inverseInertia, body.inverseMass);
    start.angular = snap(precessed(body, locks, motion.rotation, motion.angular, 0.5));
    vec3 dv;
    vec3 dw;
    changeOf(i, body, motion.rotation, params.substep, total.impulse, total.torque, dv, dw);
    precise vec3 linear = start.linear + dv;
    linear = within(linear, MAX_ROW_SPEED);
    precise vec3 angular = start.angular + dw;
    angular = within(angular, MAX_ROW_SPEED);
    motion.linear = linear - linear * body.linearLoss;
    motion.linear = snap(motion.linear);
    motion.angular = angular - angular * body.angularLoss;
    motion.angular = snap(motion.angular);
    motion.share = total.weight - total.strict;
    motion.share = snap(motion.share);
    writeStarts(i, start);
    writeMotions(i, motion);
}

// moveFreeBodies is stage 7 for the bodies that no tree moves.
void moveFreeBodies(uint i) {
    if (jointed[i] == 0u) {
        moveBodies(i);
    }
}

// A taut joint pulls its body back like a spring when it turns. Where that is too fast for the substep,
// the body gets the inertia that slows it enough. This is the whole as a multiple of its own.
vec4 stiffening(vec4 tension, SplitMass mass) {
    precise vec4 result = min(max(tension * vec4(mass.inverseInertia, mass.inverseMass), vec4(1.0)), vec4(HUGE));
    return result;
}

SplitMass stiffened(SplitMass mass, vec4 share) {
    precise vec3 inverseInertia = mass.inverseInertia * share.xyz;
    precise float inverseMass = mass.inverseMass * share.w;
    return SplitMass(snap(inverseInertia), snap(inverseMass));
}

Assembly loneAssembly(MemberBody work, mat3 frame) {
    return Assembly(work.linear, work.angular, Symmetric(vec3(work.mass.inverseMass), vec3(0.0)),
            snapSymmetric(turnedDiagonal(frame, work.mass.inverseInertia)), vec3(0.0), vec3(0.0), vec3(0.0));
}

void lockAssembly(precise inout Assembly a, uint locks, vec4 rotation, vec3 inverseInertia) {
    mat3 columns = columnsOf(a.byTorque);
    vec3 x = throughBearings(locks >> 3, rotation, inverseInertia, columns[0]);
    vec3 y = throughBearings(locks >> 3, rotation, inverseInertia, columns[1]);
    vec3 z = throughBearings(locks >> 3, rotation, inverseInertia, columns[2]);
    vec3 free = unlocked(locks >> 3, vec3(1.0));
    a.byTorque.diagonal = snap(vec3(x.x, y.y, z.z));
    a.byTorque.off = vec3(y.z, z.x, x.y) * free.yzx * free.zxy;
    a.byTorque.off = snap(a.byTorque.off);
    a.byImpulse.diagonal = unlocked(locks, a.byImpulse.diagonal);
}

// What a body's lent inertia takes from its free velocity. That inertia turns with the body, less a
// drag that grows with the angle of a substep: a slow swing loses nothing, and a whip is damped. What a loop
// lends has no drag, since the loop's own damper stops that spin too, and both together would reverse it.
void lendInertia(precise inout MemberBody work, uint i, Guess guess, vec4 rotation, mat3 frame) {
    Start start = readStarts(i);
    SplitMass own = start.mass;
    vec4 byTree = stiffening(guess.tension, own);
    work.mass = own;
    work.before = Rates(start.linear, start.angular);
    precise float sum = start.tension + guess.drag + guess.halted;
    if (max(greatest(byTree.xyz), byTree.w) == 1.0 && sum == 0.0) { // as most bodies are
        return;
    }
    precise vec3 value = min(byTree.xyz + own.inverseInertia * start.tension, vec3(HUGE));
    vec4 share = vec4(inverses(value), inverseOf(byTree.w));
    work.mass = stiffened(own, share);
    work.easing = 1.0 - greatest(share.xyz);
    work.easing = snap(work.easing);
    precise float drag = min(length3(start.angular) * params.substep * LENT_DRAG + guess.halted, 1.0);
    precise vec3 product = start.angular * drag;
    precise vec3 dragged = toLocal(frame, product) * ((byTree.xyz - vec3(1.0)) * share.xyz);
    precise vec3 difference = work.angular - start.angular;
    precise vec3 taken = toLocal(frame, difference) * (vec3(1.0) - share.xyz) + dragged;
    taken = toWorld(frame, taken);
    if (params.anyLocks != 0u) {
        taken = throughBearings(start.locks >> 3, rotation, work.mass.inverseInertia, taken);
    }
    precise float divisor = 1.0 + guess.drag;
    precise float braked = guess.drag * inverseOf(divisor);
    precise vec3 angular = work.angular - taken;
    work.mass.inverseInertia = work.mass.inverseInertia * (1.0 - braked);
    work.mass.inverseInertia = snap(work.mass.inverseInertia);
    work.angular = angular - angular * braked;
    work.angular = snap(work.angular);
    if (max(greatest(byTree.xyz), byTree.w) > 1.0 && guess.halted == 0.0) {
        work.wrench.verdict = LENDING;
    }
    work.linear = work.linear - (work.linear - start.linear * (1.0 - guess.halted)) * (1.0 - share.w);
    work.linear = snap(work.linear);
}

// Makes a member an assembly of its body alone.
void loadMember(uint k) {
    Member member = readMembers(k);
    precise MemberBody work = MemberBody(SplitMass(vec3(0.0), 0.0), vec3(0.0), vec3(0.0), 0.0, 0.0, Rates(vec3(0.0), vec3(0.0)),
            Wrench(vec3(0.0), 0u, vec3(0.0), 0.0, vec4(0.0)));
    precise Assembly assembly = Assembly(vec3(0.0), vec3(0.0), Symmetric(vec3(0.0), vec3(0.0)), Symmetric(vec3(0.0), vec3(0.0)),
            vec3(0.0), vec3(0.0), vec3(0.0));
    if (member.body != NONE) {
        Motion motion = readMotions(member.body);
        mat3 frame = frameOf(motion.rotation);
        work.linear = motion.linear;
        work.angular = motion.angular;
        bool moves = (member.rows & MEMBER_IS_DYNAMIC) != 0u && motion.lookAhead >= 0.0;
        work.before = Rates(motion.linear, motion.angular);
        if (moves) {
            Guess guess = readGuesses(k);
            lendInertia(work, member.body, guess, motion.rotation, frame);
        }
        assembly = loneAssembly(work, frame);
        if (params.anyLocks != 0u && moves && readStarts(member.body).locks != 0u) {
            lockAssembly(assembly, readStarts(member.body).locks, motion.rotation, work.mass.inverseInertia);
        }
    }
    writeMemberBodies(k, work);
    writeAssemblies(k, assembly);
}

// Gives a member's body the velocities that its joints leave it.
float pullBody(inout MemberBody work, inout Guess guess, uint i) {
    float gain;
    SplitMass own = readStarts(i).mass;
    Motion motion = readMotions(i);
    Body body = Body(own.inverseInertia, own.inverseMass, 0.0, 0.0, 0.0, 0u);
    precise vec3 dv = work.wrench.impulse * work.mass.inverseMass;
    vec3 dw = spinFrom(motion.rotation, work.mass.inverseInertia, work.wrench.torque);
    uint locks = 0u;
    if (params.anyLocks != 0u) {
        locks = readStarts(i).locks;
        pastLocks(locks, motion.rotation, work.mass.inverseInertia, dv, dw, dv, dw);
    }
    precise vec3 unbraked = work.angular + dw;
    unbraked = within(unbraked, MAX_ROW_SPEED);
    precise vec3 linear = work.linear + dv;
    linear = capped(linear, MAX_SPEED);
    vec3 angular = capped(unbraked, params.spinCap);
    precise Relative change = Relative(work.linear - motion.linear + dv, work.angular - motion.angular + dw);
    precise Relative mean = Relative((linear + work.before.linear) * 0.5, (angular + work.before.angular) * 0.5);
    float spinning;
    energiesOf(body, motion.rotation, change, mean, gain, spinning);
    angular = precessed(body, locks, motion.rotation, angular, 0.5);
    guess.spinning = snap(spinning);
    guess.spinSquared = snap(max(dot3(unbraked, unbraked), dot3(angular, angular)));
    work.linear = snap(linear);
    work.angular = snap(angular);
    return gain;
}

// Ends a pass for a member, and judges it.
void finishMember(uint k) {
    Member member = readMembers(k);
    MemberBody work = readMemberBodies(k);
    precise Guess guess = readGuesses(k);
    guess.verdict = work.wrench.verdict;
    guess.spinning = 0.0;
    guess.spinSquared = 0.0;
    guess.found = work.wrench.tension;
    precise vec4 stiffness = guess.found * vec4(work.mass.inverseInertia, work.mass.inverseMass);
    if (max(greatest(stiffness.xyz), stiffness.w) > TENSION_SLACK) {
        guess.verdict |= TOO_TENSE;
    }
    precise float gain = dot3(work.wrench.impulse, work.linear) + dot3(work.wrench.torque, work.angular);
    uint fast = RACED;
    if ((member.rows & MEMBER_IS_DYNAMIC) != 0u && readMotions(member.body).lookAhead >= 0.0) {
        gain = pullBody(work, guess, member.body);
        fast = TOO_FAST;
    }
    precise float braking = BRAKING_SPIN * params.spinCap;
    precise float product = braking * braking;
    if (max(guess.spinSquared, dot3(work.angular, work.angular)) > product) {
        guess.verdict |= fast;
    }
    guess.gain = min(max(gain - work.wrench.driving, -HUGE), HUGE);
    guess.gain = snap(guess.gain);
    writeMemberBodies(k, work);
    writeGuesses(k, guess);
}

// Stage 7 for a member's body. The next substep starts from the tension that this one found.
void moveMember(uint k) {
    Member member = readMembers(k);
    MemberBody work = readMemberBodies(k);
    Guess guess = readGuesses(k);
    guess.tension = guess.found;
    guess.drag = 0.0;
    guess.halted = 0.0;
    writeGuesses(k, guess);
    if ((member.rows & MEMBER_IS_DYNAMIC) == 0u) {
        return;
    }
    uint i = member.body;
    Motion motion = readMotions(i);
    if (motion.lookAhead < 0.0) {
        return;
    }
    SolverBody published = readSolverBodies(i);
    precise Relative change = Relative(work.linear - work.before.linear, work.angular - work.before.angular);
    publish(published, motion.lookAhead, Relative(work.linear, work.angular), change);
    advance(motion, published, work.linear, work.angular);
    writeMotions(i, motion);
    writeSolverBodies(i, published);
}
