// Code generated from internal/engine/kernels/joints_prepare.go. DO NOT EDIT.
#include "joints/energy.comp"
#include "joints/passive.glsl"
#include "solver/gather.comp"

float inverseMassOf(uint body) { return body == NONE ? 0.0 : readBodies(body).inverseMass; }

// claimJoints has each joint leave its bodies last step's push. One that closes a loop also claims a share
// of their mass. The claim is strict: with a gain, a whipping chain gathers energy.
void claimJoints(uint i) {
    Joint joint = readJoints(i);
    if (sleeps(joint)) {
        storeJointPush(i, Push(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0));
        return;
    }
    precise JointState state = readJointStates(i);
    float inverseWeight = max(inverseMassOf(joint.bodyA), inverseMassOf(joint.bodyB));
    if (inverseWeight == 0.0) { // nothing that it holds can move
        state.held = Rows(vec4(0.0), vec4(0.0));
        state.driven = Rows(vec4(0.0), vec4(0.0));
    }
    state.force = vec3(0.0);
    state.torque = vec3(0.0);
    writeJointStates(i, state);
    float weight = 0.0;
    if (closesLoop[i] != 0u) {
        weight = snap(-inverseOf(max(inverseWeight, TINY)));
    }
    BodyPose a = bodyPoseOf(joint.bodyA, false);
    BodyPose b = bodyPoseOf(joint.bodyB, false);
    JointRows rows = rowsOf(joint, a, b, vec3(0.0), joint.locked | joint.limited | joint.driven, isGimbal(joint));
    Rows held;
    Rows driven;
    impulsesOf(joint, state, rows, held, driven);
    setJointPush(i, jointPush(rows, wrenchOf(rows, held, driven), weight));
}

// markJointed finds the bodies that their trees will move.
//
// A tree makes its body heavier to a contact, as a leg does a foot. So even one contact may over-correct it
// a little, unless that is an impact or the body closes a loop.
void markJointed(uint i) {
    jointed[i] = 0u;
    if (!hasJoints(i) || isAsleep(i)) {
        return;
    }
    jointed[i] = 1u;
    if (links[linkStarts[i]] >= 2u * counters.manifolds) { // it has no contact
        return;
    }
    Motion motion = readMotions(i);
    Total total = gather(i);
    precise float share = total.weight * INVERSE_TREE_GAIN;
    share = snap(share);
    if (total.strict == 0.0 && share < motion.share) {
        motion.share = share;
        motion.lookAhead = min(motion.lookAhead, INVERSE_TREE_GAIN);
        writeMotions(i, motion);
    }
}

// startMembers guesses from the last step's impulses which limits and motors hold.
void startMembers(uint k) {
    Member member = readMembers(k);
    Joint joint = readJoints(member.joint);
    BodyPose a = bodyPoseOf(joint.bodyA, false);
    BodyPose b = bodyPoseOf(joint.bodyB, false);
    precise vec3 apart = a.position - b.position;
    Guess guess = Guess(vec4(0.0), 0u, 0u, 0u, 0.0, vec4(0.0), 0u, 0.0, 0.0, 0.0, snap(apart), 0.0, 0u, 0u, 0u,
            GearedRow(0u, 0.0, 0.0, 0.0, 0.0, 0.0));
    JointState state = readJointStates(member.joint);
    uint bounded = (member.rows >> LIMITED_SHIFT) | (member.rows >> DRIVEN_SHIFT);
    precise float size = 0.0;
    if ((bounded & LINEAR_ROWS) != 0u) {
        JointRows rows = rowsOf(joint, a, b, vec3(0.0), 0u, false);
        Rows held;
        Rows driven;
        impulsesOf(joint, state, rows, held, driven);
        JointMass masses = readJointMasses(member.joint);
        size = sizeOf(masses.a, masses.b, rows.armA, rows.armB) + rows.values.linear.w;
        guess.modes = modesOf(joint, 0, rows.values, held, driven, size);
    }
    if ((bounded & ANGULAR_ROWS) != 0u) {
        Rows values = state.values;
        Rows held = state.held;
        Rows driven = state.driven;
        guess.modes |= modesOf(joint, ROW_TWIST, values, held, driven, 0.0);
    }
    if ((member.rows & ROWS_FITTED) != 0u) {
        guess.sliding = slidingOf(readJointStates(member.joint).rates, size);
    }
    writeGuesses(k, guess);
}

// Without a weight, it is the whole mass.
SplitMass splitMassOf(uint body, float inverseWeight) {
    if (body == NONE || isAsleep(body)) {
        return SplitMass(vec3(0.0), 0.0);
    }
    precise float split = 1.0;
    if (inverseWeight != 0.0) {
        split = readMotions(body).share * inverseWeight;
    }
    Body whole = readBodies(body);
    precise vec3 inverseInertia = whole.inverseInertia * split;
    precise float inverseMass = whole.inverseMass * split;
    return SplitMass(snap(inverseInertia), snap(inverseMass));
}

// weighJoints gives each joint its share of its bodies' masses, and clears its push: a tree gives none.
void weighJoints(uint i) {
    Joint joint = readJoints(i);
    float inverseWeight = 0.0;
    if (params.solver != SOLVER_EXACT && closesLoop[i] != 0u) {
        inverseWeight = max(inverseMassOf(joint.bodyA), inverseMassOf(joint.bodyB));
    }
    writeJointMasses(i, JointMass(splitMassOf(joint.bodyA, inverseWeight), splitMassOf(joint.bodyB, inverseWeight)));
    storeJointPush(i, Push(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0));
}

bool turnsArmatures(uint i) {
    JointMass mass = readJointMasses(i);
    return max(mass.a.inverseMass, mass.b.inverseMass) > 0.0 && (closesLoop[i] == 0u || params.solver == SOLVER_EXACT);
}

// Measures a joint, and turns the step's impulses into mean loads. It also clears the push, which the bounces would gather again.
void measureJoint(uint i) {
    Joint joint = readJoints(i);
    if (joint.bodyA == NONE || sleeps(joint)) {
        return;
    }
    precise JointState state = readJointStates(i);
    precise vec3 last = state.values.angular.xyz;
    if (((joint.locked | joint.limited | joint.driven) & ANGULAR_ROWS) == 0u) { // no substep has followed it
        last = last + state.rates.angular.xyz * params.timestep;
    }
    BodyPose a = bodyPoseOf(joint.bodyA, true);
    BodyPose b = bodyPoseOf(joint.bodyB, true);
    JointRows rows = rowsOf(joint, a, b, last, ANGULAR_ROWS, isGimbal(joint));
    Relative velocityA = velocityOf(joint.bodyA);
    Relative velocityB = velocityOf(joint.bodyB);
    Relative slip = slipOf(rows, velocityA, velocityB);
    if (params.solver != SOLVER_EXACT && state.drag != NO_ACCOUNT) { // only a loop has a push
        Push push = jointPushOf(i);
        state.credit = min(max(state.credit - halfWorkOf(push, velocityA, velocityB), -HUGE), HUGE);
        state.credit = snap(state.credit);
    }
    state.values = snapRows(rows.values);
    precise Rows rates = Rows(alongAxes(rows.linear, slip.linear), alongAxes(rows.angular, slip.angular));
    if ((joint.traits & ALL_ROWS) != 0u && turnsArmatures(i)) { // an armature keeps its own
        rates.linear = onlyRows(~joint.traits, rates.linear) + onlyRows(joint.traits, state.rates.linear);
        rates.angular = onlyRows(~joint.traits >> 4, rates.angular) + onlyRows(joint.traits >> 4, state.rates.angular);
    }
    state.rates = snapRows(rates);
    precise vec3 force = state.force * params.inverseTimestep;
    force = within(force, HUGE);
    precise vec3 torque = state.torque * params.inverseTimestep;
    torque = within(torque, HUGE);
    state.force = snap(force);
    state.torque = snap(torque);
    writeJointStates(i, state);
    storeJointPush(i, Push(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0));
}

// listIfBroken follows measureJoint.
void listIfBroken(uint i) {
    Joint joint = readJoints(i);
    JointState state = readJointStates(i);
    if (min(joint.breakForce, joint.breakTorque) > HUGE || joint.bodyA == NONE || sleeps(joint)) {
        return;
    }
    if (length3(state.force) > joint.breakForce || length3(state.torque) > joint.breakTorque) {
        uint slot = atomicAdd(counters.broken, 1u);
        breaks[slot] = i;
    }
}

// finishJoints measures each joint, and lists those that the step has broken.
void finishJoints(uint i) {
    measureJoint(i);
    listIfBroken(i);
}
