// Code generated from internal/engine/kernels/joints_gears.go. DO NOT EDIT.
#include "joints/laws.glsl"

// A gear ties a row of one joint to a row of another, and so spans up to four bodies, which no tree can take. Its impulse μ
// acts on the follower, and −ratio·μ on the leader. The passes look for the μ at which it does not slip: each moves it by
//
//     Δμ = −stride·slip / (w₁ + ratio²·w₂)
//
// with w the rows' responses. The stride is the secant of the last try (the Barzilai–Borwein method), so a lone gear is
// exact in the third pass. A substep starts from the last one's μ, which a steady load leaves right, and from its stride.
// A gear keeps those two in X and Y of its state's Driven.Linear.

// How a pass has left a gear.
struct GearFit {
    float slip, mass;
    bool slips; // by enough for another pass
};

GearFit gearFitOf(uint g) {
    precise GearFit fit = GearFit(0.0, 0.0, false);
    Member member = readMembers(g);
    Fitting gear = readFittings(member.joint);
    GearedRow follower = readGuesses(member.body).geared;
    GearedRow leader = readGuesses(member.parent).geared;
    precise float unit = max(follower.unit, abs(gear.ratio) * leader.unit);
    precise float offset = follower.value - gear.ratio * leader.value - gear.offset;
    precise float most = MOST_PUSHING * unit;
    precise float closing = -(min(max(offset * GEAR_CLOSING, -most), most) * params.inverseTimestep);
    precise float led = gear.ratio * leader.speed;
    fit.slip = follower.speed - led - closing;
    fit.slip = snap(tamed(fit.slip));
    fit.mass = max(follower.response + gear.ratio * gear.ratio * leader.response, TINY);
    fit.mass = snap(inverseOf(fit.mass));
    precise float slack = GEAR_SLACK * unit * params.inverseSubstep + GEAR_ROUNDING * abs(led);
    fit.slips = abs(fit.slip) > snap(slack);
    return fit;
}

void addGearedImpulse(uint k, uint axis, float impulse) {
    precise Guess guess = readGuesses(k);
    guess.geared.row = axis & (8u - 1u);
    guess.geared.impulse = min(max(guess.geared.impulse + impulse, -MAX_LOAD), MAX_LOAD);
    guess.geared.impulse = snap(guess.geared.impulse);
    writeGuesses(k, guess);
}

// Gives a tree's rows the impulses of its gears. Their modes get a free pass for that.
// They are kept if the last try was the best, and restored to go back to that.
void engageGears(Tree tree, bool keep, bool restore) {
    for (uint k = tree.first; k < endOf(tree); k += TREE_LANES) {
        Guess guess = readGuesses(k);
        guess.geared.impulse = 0.0;
        guess.passes = min(guess.passes, FREE_PASSES - 1u);
        if (keep) {
            guess.bestModes = guess.modes;
            guess.bestSliding = guess.sliding;
        } else if (restore) {
            guess.modes = guess.bestModes;
            guess.sliding = guess.bestSliding;
        }
        writeGuesses(k, guess);
    }
    for (uint g = tree.firstGear; g < tree.firstGear + tree.gears; g++) {
        Member member = readMembers(g);
        Fitting gear = readFittings(member.joint);
        float impulse = readJointStates(member.joint).driven.linear.x;
        addGearedImpulse(member.body, gear.follower, impulse);
        precise float product = -(gear.ratio * impulse);
        addGearedImpulse(member.parent, gear.leader, product);
    }
}

void startGears(Tree tree) {
    for (uint g = tree.firstGear; g < tree.firstGear + tree.gears; g++) {
        writeGuesses(g, Guess(vec4(0.0), 0u, 0u, 0u, 0.0, vec4(0.0), 0u, 0.0, 0.0, 0.0, vec3(0.0), 0.0, 0u, 0u, 0u,
                GearedRow(0u, 0.0, 0.0, 0.0, 0.0, 0.0)));
    }
    engageGears(tree, false, false);
}

// The sums over a tree's gears that judge the last try.
struct GearTry {
    float along, change; // Δμ·Δslip, and Δslip² by the gears' masses
    float excess;        // the energy that the tree has more than at the best try so far
    bool slips;
};

GearTry gearTryOf(Tree tree) {
    precise GearTry try = GearTry(0.0, 0.0, 0.0, false);
    try.excess = readGuesses(tree.firstGear).geared.unit;
    for (uint g = tree.firstGear; g < tree.firstGear + tree.gears; g++) {
        GearFit fit = gearFitOf(g);
        GearedRow last = readGuesses(g).geared;
        precise float change = fit.slip - last.speed;
        change = snap(change);
        try.along = try.along + last.impulse * change;
        try.change = try.change + change * change * fit.mass;
        try.excess = try.excess + last.impulse * (0.5 * (fit.slip + last.speed));
        try.slips = try.slips || fit.slips;
    }
    try.excess = snap(min(max(try.excess, 0.0), HUGE));
    return try;
}

void addToGear(uint g, float step, float stride) {
    precise JointState state = readJointStates(readMembers(g).joint);
    state.driven.linear.y = snap(stride);
    state.driven.linear.x = min(max(state.driven.linear.x + step, -MAX_LOAD), MAX_LOAD);
    state.driven.linear.x = snap(state.driven.linear.x);
    writeJointStates(readMembers(g).joint, state);
}

// Tries other impulses if the gears slip, and says whether it did. A late pass only goes back to the best try.
// One whose modes have not settled says nothing of its own.
bool reviseGears(Tree tree, uint pass, bool settled) {
    GearTry try = gearTryOf(tree);
    bool late = pass >= GEAR_PASSES;
    float last = readGuesses(tree.firstGear).geared.response;
    bool isBest = settled && try.excess == 0.0;
    if ((settled && !try.slips) || (!settled && !late) || (late && (last == 0.0 || isBest))) {
        return false;
    }
    float safe = inverseOf(whole(tree.gears)); // with which they cannot diverge
    precise float stride = min(max(readJointStates(readMembers(tree.firstGear).joint).driven.linear.y, safe), MOST_STRIDE);
    if (last != 0.0 && settled) {
        precise float secant = min(max(try.along, 0.0), try.change * MOST_STRIDE) * inverseOf(max(try.change, TINY_SQUARED));
        stride = min(max(secant, 0.5 * safe), last * GEAR_GROWTH);
    }
    for (uint g = tree.firstGear; g < tree.firstGear + tree.gears; g++) {
        GearFit fit = gearFitOf(g);
        float sinceBest = readGuesses(g).geared.value;
        if (isBest) {
            sinceBest = 0.0;
        }
        precise float step = min(max(-(stride * fit.mass * fit.slip), -MAX_LOAD), MAX_LOAD);
        precise float value = sinceBest + step;
        precise GearedRow next = GearedRow(0u, snap(step), snap(fit.slip), snap(value), snap(stride), snap(try.excess));
        if (late) {
            step = -sinceBest;
            next = GearedRow(0u, 0.0, 0.0, 0.0, 0.0, 0.0);
        }
        writeGuesses(g, Guess(vec4(0.0), 0u, 0u, 0u, 0.0, vec4(0.0), 0u, 0.0, 0.0, 0.0, vec3(0.0), 0.0, 0u, 0u, 0u, next));
        addToGear(g, step, stride);
    }
    engageGears(tree, isBest, late);
    return true;
}

// A stride grows long while a brake holds a gear's rows. Kept from a search that failed, it would throw them once the brake slid.
#define WARM_STRIDE 2.0

// Impulses that lag behind their load would swing ever wider. So gears that still slip leave the next substep less
// of theirs, by more than it closes of their error, and act as stiff springs.
void releaseGears(Tree tree) {
    if (!gearTryOf(tree).slips) {
        return;
    }
    precise float leak = uintBitsToFloat(0x3f2aaaabu /* 0.6666667 */) * params.substep * params.inverseTimestep;
    for (uint g = tree.firstGear; g < tree.firstGear + tree.gears; g++) {
        vec4 kept = readJointStates(readMembers(g).joint).driven.linear;
        precise float step = -(leak * kept.x);
        addToGear(g, step, min(kept.y, WARM_STRIDE));
    }
}
