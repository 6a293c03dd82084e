// Code generated from internal/engine/kernels/joints_energy.go. DO NOT EDIT.
#include "joints/assembly.glsl"
#include "joints/gears.glsl"

// True locks and hard limits give no energy. Those of a substep do a little work either way, as gaps open and close
// under a changing load, and so does lent inertia. A tree keeps an account of that work, less that of its motors and
// springs. It may get back what it has lost, and repays any more by a drag on its links' spin. A joint that closes a
// loop is a spring whose stiffness changes as its bodies turn, and keeps an account of its own.
//
// The same drag brakes a link that is whipped towards the spin cap. Unlike the cap, it is felt by the rest of the tree.

// The work that a change in a body's velocities takes at their mean over the substep, and ω·I·ω at that mean.
void energiesOf(Body body, vec4 rotation, Relative change, Relative mean, precise out float work, out float spinning) {
    vec3 inertia = inverses(max(body.inverseInertia, vec3(TINY)));
    mat3 frame = frameOf(rotation);
    vec3 spin = toLocal(frame, mean.angular);
    precise vec3 momentum = spin * inertia;
    precise float linear = dot3(within(change.linear, MAX_ROW_SPEED), mean.linear) * inverseOf(max(body.inverseMass, TINY));
    work = linear + dot3(toLocal(frame, within(change.angular, MAX_ROW_SPEED)), momentum);
    spinning = min(dot3(spin, momentum), HUGE);
}

// The work that a motor has a right to. Beside its spring's and its given force's, that is no more than it does at the speed which it asks for:
// a row creeps as its bodies precess, and a brake must not make energy of that.
float motorsWork(JointAxis axis, RowSetting at, float impulse, float after) {
    precise float mean = 0.5 * (at.rate + after);
    float asked = axis.speed;
    if (axis.isServo) {
        asked = after;
    }
    precise float bySpring = min(max((axis.motorStiffness * (axis.position - at.value) + axis.force) * params.substep,
            min(impulse, 0.0)), max(impulse, 0.0));
    precise float result = min(impulse * mean, bySpring * mean + (impulse - bySpring) * asked);
    return result;
}

// An account after a substep, and the drag that repays its debt, if a drag of 1 takes so much.
void booked(float credit, float gain, float spinning, float mostDrag, precise out float left, precise out float drag) {
    precise float leak = CREDIT_LEAK * params.substep * params.inverseTimestep;
    precise float mostDebt = min(MOST_DEBT * mostDrag * spinning, HUGE);
    left = min(max(credit - credit * leak - gain, -mostDebt), HUGE);
    left = snap(left);
    drag = min(max(-(left * inverseOf(max(spinning, TINY))), 0.0), mostDrag);
    drag = snap(drag);
}

// A tree of one body has no joint, and no account.
uint bookkeeperOf(Tree tree) { return readMembers(tree.first + TREE_LANES).joint; }

// startTree gives a tree's members the drag that its debt asks for.
void startTree(uint i) {
    Tree tree = readTrees(i);
    float drag = 0.0;
    if (tree.members > 1u) {
        drag = min(max(readJointStates(bookkeeperOf(tree)).drag, 0.0), 1.0);
    }
    for (uint k = tree.first; k < endOf(tree) && drag != 0.0; k += TREE_LANES) {
        Guess guess = readGuesses(k);
        guess.drag = drag;
        writeGuesses(k, guess);
    }
    if (tree.gears != 0u) {
        startGears(tree);
    }
}

// closeAccount books a substep.
void closeAccount(uint i) {
    Tree tree = readTrees(i);
    if (tree.members == 1u) {
        return;
    }
    if (tree.gears != 0u) {
        releaseGears(tree);
    }
    precise float gain = 0.0;
    precise float spinning = 0.0;
    for (uint k = tree.first; k < endOf(tree); k += TREE_LANES) {
        gain = gain + readGuesses(k).gain;
        spinning = spinning + readGuesses(k).spinning;
    }
    uint joint = bookkeeperOf(tree);
    JointState state = readJointStates(joint);
    float credit;
    float drag;
    booked(state.credit, gain, spinning, 1.0, credit, drag);
    state.credit = credit;
    state.drag = drag;
    writeJointStates(joint, state);
}

// Half the work of a push, by the velocities at one end of its substep.
float halfWorkOf(Push push, Relative a, Relative b) {
    precise vec3 difference = b.linear - a.linear;
    precise float result = 0.5 * (dot3(push.impulse, difference) + dot3(push.torqueA, a.angular) + dot3(push.torqueB, b.angular));
    return result;
}

// What a joint that closes a loop knows of one of its bodies.
struct LoopEnd {
    Relative velocity;
    SplitMass mass;
};

vec3 dynamicSpin(LoopEnd end) {
    vec3 spin = vec3(0.0);
    if (end.mass.inverseMass > 0.0) {
        spin = end.velocity.angular;
    }
    return spin;
}

// The work of a loop's joint by the velocities of this substep: the second half of its last push's, and the first of this one's.
float loopsWork(uint i, Push push, LoopEnd a, LoopEnd b) {
    precise Push last = jointPushOf(i);
    last.impulse = last.impulse + push.impulse;
    last.torqueA = last.torqueA + push.torqueA;
    last.torqueB = last.torqueB + push.torqueB;
    return halfWorkOf(last, a.velocity, b.velocity);
}

// Books a loop's gain, and returns its new credit. To repay, its push lends both bodies some inertia and brings that to rest.
float repayInLoop(precise inout Push push, LoopEnd a, LoopEnd b, float credit, float gain) {
    vec3 spinA = dynamicSpin(a);
    vec3 spinB = dynamicSpin(b);
    precise float spinning = dot3(spinA, spinA) + dot3(spinB, spinB);
    precise float inertia = max(least(a.mass.inverseInertia) + least(b.mass.inverseInertia), TINY);
    inertia = inverseOf(inertia);
    precise float mostDrag = MOST_BRAKE * inertia;
    float left;
    float drag;
    booked(credit, gain, spinning, mostDrag, left, drag);
    push.torqueA = push.torqueA - spinA * drag;
    push.torqueB = push.torqueB - spinB * drag;
    push.tensionA = push.tensionA + drag;
    push.tensionB = push.tensionB + drag;
    precise float sum = left + 0.5 * (drag * spinning);
    return snap(sum);
}

// Whether a pass has given a tree more than it could soon repay. Inertia that is lent to a fast link can do that.
bool gainsSuddenly(Tree tree) {
    precise float gain = 0.0;
    precise float spinning = 0.0;
    precise float tension = 0.0;
    for (uint k = tree.first; k < endOf(tree); k += TREE_LANES) {
        Guess guess = readGuesses(k);
        gain = gain + guess.gain;
        spinning = spinning + guess.spinning;
        tension = tension + greatest(guess.found.xyz);
    }
    precise float strain = tension * SUDDEN_STRAIN * params.inverseSubstep * params.inverseSubstep;
    precise float sum = SUDDEN_GAIN * spinning + strain;
    precise float sum2 = max(readJointStates(bookkeeperOf(tree)).credit, 0.0) + snap(sum);
    return snap(gain) > sum2;
}

// Mends what a member's verdict shows, of the faults given, and says whether there was any. The first brake is
// right for a link that spins freely; one that heavier links drive needs more.
bool reviseMember(uint k, uint faults) {
    precise Guess guess = readGuesses(k);
    uint found = guess.verdict & faults;
    if (guess.drag >= MOST_BRAKE) {
        found &= ~TOO_FAST;
    }
    if ((found & TOO_TENSE) != 0u) {
        guess.tension = max(guess.tension, guess.found);
    }
    if ((found & TOO_FAST) != 0u) {
        precise float divisor = BRAKED_SPIN * params.spinCap;
        precise float excess = root(guess.spinSquared) * inverseOf(divisor);
        guess.drag = min((1.0 + guess.drag * BRAKE_GROWTH) * excess - 1.0, MOST_BRAKE);
        guess.drag = snap(guess.drag);
    }
    if ((found & LENDING) != 0u) {
        guess.halted = 1.0;
    }
    writeGuesses(k, guess);
    return found != 0u;
}

// needsAnotherPass judges a pass over a tree, and revises its guesses.
bool needsAnotherPass(uint i, uint pass) {
    Tree tree = readTrees(i);
    uint verdict = 0u;
    for (uint k = tree.first; k < endOf(tree); k += TREE_LANES) {
        verdict |= readGuesses(k).verdict;
    }
    uint faults = verdict & (TOO_TENSE | TOO_FAST);
    if ((verdict & RACED) != 0u) {
        faults &= ~TOO_FAST;
    }
    if ((verdict & MISLED) != 0u) {
        faults = 0u;
    }
    if ((verdict & (LENDING | UNSETTLED | TOO_TENSE)) == LENDING && gainsSuddenly(tree)) {
        faults |= LENDING;
    }
    bool needed = (verdict & UNSETTLED) != 0u;
    for (uint k = tree.first; k < endOf(tree) && faults != 0u; k += TREE_LANES) {
        if (reviseMember(k, faults)) {
            needed = true;
        }
    }
    if (tree.gears != 0u && reviseGears(tree, pass, !needed)) {
        needed = true;
    }
    return needed;
}
