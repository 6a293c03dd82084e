// Code generated from internal/engine/kernels/joints_passes.go. DO NOT EDIT.
#include "common/vectors.glsl"
#include "joints/energy.comp"
#include "joints/passive.glsl"

// What a tree's thread does for each of its joints. In each function, possible has at least the member's
// own rows, and ROWS_PINNED or ROWS_GIMBAL only if the member has. A row too many changes no bit, so the CPU can take eight
// unlike joints through the same code. inLoop is set for a joint that closes a loop.

bool isBounded(uint rows, int r) { return hasRow((rows >> LIMITED_SHIFT) | (rows >> DRIVEN_SHIFT), r); }

bool isPinned(Member member, uint possible) { return (possible & ROWS_PINNED) != 0u || (member.rows & ROWS_PINNED) != 0u; }

// The order of elimination: the swings come before the twist, so that a hinge's motor sees the inertia about its axle.
int rowInTurn(int turn) { return int((1952789008u >> (4 * turn)) & 7u); }

// Where the working records of a member's joint lie. The CPU's vector kernels keep them at the member's own index.
uint slotOf(uint k) { return readMembers(k).joint; }

RowSetting settingOf(MemberJoint work, int r, bool inLoop) {
    float unit = unitOf(r, work.size);
    precise float unitSpeed = unit * params.inverseTimestep;
    precise RowSetting at = RowSetting(0.0, 0.0, work.hardestAngular, work.closing, SERVO_CLOSING * params.inverseTimestep,
            MOST_CLOSING * unitSpeed, MOST_PUSHING * unitSpeed + WHIRL_CLOSING * work.whirl * unit,
            CALM_CLOSING * params.inverseTimestep, 0.0, MOST_SLIP * unit, 0.0);
    if (r < 4) {
        at.hardest = work.hardestLinear;
        at.mostClosing = MOST_SHUTTING * unitSpeed;
    }
    if (inLoop) { // a spring, as stiff as its share of the masses allows
        at.closing = params.inverseSubstep;
        at.mostClosing = MAX_ROW_SPEED;
        at.mostPushing = MAX_ROW_SPEED;
    }
    return at;
}

float slipOfRow(uint joint, int r) { return uintBitsToFloat(jointStatesQuad(joint, SLIP_QUAD + (uint(r) >> 2)))[r & 3]; }

Law lawOf(JointAxis axis, int r, RowSetting at, uint modes, uint own, uint possible, bool inLoop) {
    precise Law l = Law(0.0, 0.0);
    if (isBounded(possible, r) && isBounded(own, r)) {
        RowLaws laws = lawsOf(axis, r, at, own, possible, inLoop);
        Law limit;
        Law motor;
        lawsIn(laws, modes >> r, limit, motor);
        return sumOfLaws(limit, motor);
    }
    if (hasRow(own, r)) {
        precise float offset = at.value - axis.low;
        l = hardLaw(at, closingSpeed(at, offset, at.mostClosing));
    }
    return l;
}

// The greatest drag of a hard row. A harder one would take rounding for a response, where rows are redundant.
void hardestLaws(SplitMass a, SplitMass b, vec3 armA, vec3 armB, precise out float linear, precise out float angular) {
    precise float turnA = greatest(a.inverseInertia) * ROUNDING_FLOOR + LEAST_FLOOR;
    precise float turnB = greatest(b.inverseInertia) * ROUNDING_FLOOR + LEAST_FLOOR;
    precise float byArms = turnA * dot3(armA, armA) + turnB * dot3(armB, armB);
    precise float byMasses = (a.inverseMass + b.inverseMass) * ROUNDING_FLOOR + LEAST_FLOOR;
    linear = byMasses + byArms;
    linear = snap(inverseOf(linear));
    angular = turnA + turnB;
    angular = snap(inverseOf(angular));
}

MemberJoint placeJoint(uint k, Member member, JointRows rows, uint possible) {
    precise MemberJoint work = MemberJoint(vec3(0.0), 0.0, vec3(0.0), 0.0, Rows(vec4(0.0), vec4(0.0)),
            Rows(vec4(0.0), vec4(0.0)), vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0, 0.0, 0.0, 0.0, Rows(vec4(0.0), vec4(0.0)),
            Rows(vec4(0.0), vec4(0.0)));
    work.parentArm = snap(rows.armA);
    work.childArm = snap(rows.armB);
    if ((member.rows & ROWS_FLIPPED) != 0u) {
        vec3 newWork = work.childArm;
        work.childArm = work.parentArm;
        work.parentArm = newWork;
    }
    MemberBody parent = readMemberBodies(member.parent);
    MemberBody child = readMemberBodies(k);
    hardestLaws(parent.mass, child.mass, work.parentArm, work.childArm, work.hardestLinear, work.hardestAngular);
    // Light links open a gap cheaply. To close it as fast once they have snapped taut would throw their load.
    float easing = min(max(parent.easing, child.easing), MOST_EASING);
    work.closing = CLOSING * (1.0 - easing) * params.inverseSubstep;
    work.closing = snap(work.closing);
    if (max(parent.mass.inverseMass, child.mass.inverseMass) == 0.0) {
        work.closing = 0.0;
    }
    work.span = snap(rows.values.linear.w);
    work.twist = snap(rows.values.angular.x);
    work.lastTurn = snap(rows.values.angular.z);
    precise float size = sizeOf(parent.mass, child.mass, work.parentArm, work.childArm);
    if (!isPinned(member, possible)) { // a rope is as large as it is long
        size = size + work.span;
    }
    work.size = snap(size);
    if (((possible >> LIMITED_SHIFT) & ALL_ROWS) != 0u) {
        precise vec3 value = abs(parent.before.angular - child.before.angular);
        work.whirl = snap(greatest(value));
    }
    return work;
}

float sideOf(Member member) { return (member.rows & ROWS_FLIPPED) != 0u ? -1.0 : 1.0; }

Row storedRow(uint k, int r) {
    precise Row row = Row(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0);
    if (r < 4) {
        row = readSlidingRows(4u * slotOf(k) + uint(r & 3));
    } else {
        row = readTurningRows(4u * slotOf(k) + uint(r & 3));
    }
    return row;
}

// Eliminates the row whose turn it is, under its law.
void attachRow(uint k, int turn, JointRows rows, MemberJoint work, uint possible, bool inLoop) {
    Member member = readMembers(k);
    int r = rowInTurn(turn);
    RowSetting at = settingOf(work, r, inLoop);
    bool pinned = isPinned(member, possible);
    precise vec3 direction = measuredBy(r, axisOf(rows.linear, r), axisOf(rows.angular, r)) * sideOf(member);
    precise float value = rowOf(rows.values, r);
    if (pinned && r < 3) {
        direction = unitAxis(r);
        value = rows.apart[r] * sideOf(member);
    }
    Assembly parent = readAssemblies(member.parent);
    Assembly child = readAssemblies(k);
    Row row = loneRow(parent, child, work, direction, r, pinned);
    if (inLoop) {
        at.slip = slipOfRow(member.joint, r);
        at.rate = row.speed;
    }
    for (int before = 0; before < turn; before++) {
        if (hasRow(possible, rowInTurn(before))) {
            Row earlier = storedRow(k, rowInTurn(before));
            eliminate(row, earlier, r);
        }
    }
    float newRow = snap(value);
    row.response = ownResponse(row, r, at.hardest);
    row.value = newRow;
    at.value = row.value;
    at.response = row.response;
    JointAxis axis = jointAxisOf(member.joint, r, possible);
    bool fitted = isFitted(possible, r) && isFitted(member.rows, r);
    precise PassiveLaws passive = PassiveLaws(Law(0.0, 0.0), 0.0, 0.0);
    if (fitted) {
        passive = passiveLawsOf(member.joint, r, at, gearedImpulse(k, r, inLoop), inLoop);
    }
    precise Law l = lawOf(axis, r, at, readGuesses(k).modes, member.rows, possible, inLoop);
    if (fitted) {
        l = sumOfLaws(l, sumOfLaws(passive.steady, frictionIn(passive, readGuesses(k).sliding >> r, l, at.hardest)));
    }
    obey(row, l, at.hardest);
    if (!isBounded(possible, r)) { // nothing will read these
        row.value = 0.0;
        row.response = 0.0;
        row.speed = 0.0;
    }
    if ((possible & ANGULAR_ROWS) == 0u) {
        row.relativeAngular = vec3(0.0);
    }
    if (r < 4) {
        writeSlidingRows(4u * slotOf(k) + uint(r & 3), snapRow(row));
    } else {
        writeTurningRows(4u * slotOf(k) + uint(r & 3), snapRow(row));
    }
}

// Attaches a member, which has its own subtrees, to its parent.
void attachMember(uint k, uint possible, bool inLoop) {
    Member member = readMembers(k);
    Joint joint = readJoints(member.joint);
    BodyPose a;
    BodyPose b;
    posesOf(k, joint, a, b);
    bool gimbal = (possible & ROWS_GIMBAL) != 0u || ((possible & ANY_ROWS) == ANY_ROWS && (member.rows & ROWS_GIMBAL) != 0u);
    JointRows rows = rowsOf(joint, a, b, readJointStates(member.joint).values.angular.xyz, possible, gimbal);
    if (isPinned(member, possible)) {
        pinRows(rows);
    }
    MemberJoint work = placeJoint(k, member, rows, possible);
    writeMemberJoints(slotOf(k), work);
    for (int turn = 0; turn < JOINT_ROWS; turn++) {
        if (hasRow(possible, rowInTurn(turn))) {
            attachRow(k, turn, rows, work, possible, inLoop);
        }
    }
    if (inLoop) {
        return;
    }
    Assembly parent = readAssemblies(member.parent);
    for (int turn = 0; turn < JOINT_ROWS; turn++) {
        int r = rowInTurn(turn);
        if (hasRow(possible, r)) {
            Row row = storedRow(k, r);
            absorb(parent, row);
        }
    }
    writeAssemblies(member.parent, snapAssembly(parent));
}

// What a joint's laws did in a pass.
struct Drive {
    float work; // of its motors and springs
    uint verdict;
    uint modes, next, sliding; // as in Guess
    vec3 geared;               // the speed, the value and the response of its geared row
};

// The next substep's modes of friction lie so far down in Guess.Sliding.
#define SLIDING_SHIFT 16

// Keeps what a pass has found of a member's modes and its geared row, and returns its verdict.
uint noteDrive(uint k, Drive did, float size, uint possible, bool inLoop) {
    Guess guess = readGuesses(k);
    uint changed = guess.modes ^ did.modes;
    guess.modes = did.modes;
    guess.next = did.next;
    guess.passes++;
    if ((possible & ROWS_FITTED) != 0u) {
        changed |= (guess.sliding ^ did.sliding) >> SLIDING_SHIFT;
        guess.sliding = did.sliding;
    }
    if ((possible & ROWS_FITTED) != 0u && !inLoop) {
        vec3 geared = snap(did.geared);
        guess.geared.speed = geared.x;
        guess.geared.value = geared.y;
        guess.geared.response = geared.z;
        guess.geared.unit = snap(unitOf(int(guess.geared.row), size));
    }
    writeGuesses(k, guess);
    return min(changed, UNSETTLED) | did.verdict;
}

// A row's speed as the substep began.
float speedBefore(uint k, int r, MemberJoint work, vec3 direction) {
    Rates parent = readMemberBodies(readMembers(k).parent).before;
    Rates child = readMemberBodies(k).before;
    JointRows arms = JointRows(RowAxes(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0)),
            RowAxes(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0)), Rows(vec4(0.0), vec4(0.0)), vec3(0.0), vec3(0.0), vec3(0.0),
            work.parentArm, work.childArm);
    Relative slip = slipOf(arms, Relative(parent.linear, parent.angular), Relative(child.linear, child.angular));
    return tamed(dot3(direction, measuredBy(r, slip.linear, slip.angular)));
}

// Whether a motor is told to turn faster than a link may, or has the force to do so whatever brakes it.
bool races(JointAxis axis, RowSetting at, Law motor) {
    precise float braking = BRAKING_SPIN * params.spinCap;
    precise float product = motor.drag * braking;
    return (!axis.isServo && abs(axis.speed) > braking) || (motor.drag == at.hardest && abs(motor.pull) > product);
}

// Takes the passive parts' share out of a row's impulse, and folds their steady law into its speed and its response.
float settlePassive(PassiveLaws laws, Law others, RowSetting at, precise inout RowOutcome outcome, precise inout Drive did,
        uint mode, float after) {
    float rubbed;
    Law friction = frictionIn(laws, mode, others, at.hardest);
    float given = limitsPart(sumOfLaws(laws.steady, friction), others, outcome.driven);
    rubbed = min(max(limitsPart(friction, laws.steady, given), -MAX_LOAD), MAX_LOAD);
    precise float scale = 1.0 + laws.steady.drag * outcome.response;
    scale = inverseOf(scale);
    precise float mean = 0.5 * (at.rate + after);
    outcome.driven = outcome.driven - given;
    outcome.speed = (outcome.speed + outcome.response * laws.steady.pull) * scale;
    outcome.speed = tamed(outcome.speed);
    outcome.response = outcome.response * scale;
    did.work = did.work + (min(max(given - rubbed - laws.geared, -MAX_LOAD), MAX_LOAD) * mean + min(rubbed * mean, 0.0));
    return rubbed;
}

// Books the work of a row's motor and of its soft limit. In a loop it also moves the motor's mark.
void bookRow(int r, inout MemberJoint work, precise inout Drive did, JointAxis axis, RowSetting at, RowLaws laws,
        RowOutcome outcome, uint mode, float after, bool mayDrive, bool inLoop) {
    Law limit;
    Law motor;
    lawsIn(laws, mode, limit, motor);
    float driven = min(max(outcome.driven, -laws.most), laws.most);
    setRow(work.driven, r, driven);
    if (inLoop) {
        float slip = laws.mark.slip;
        if ((mode & MOTOR_SPENT) != 0u && abs(snap(slip)) > abs(at.slip)) { // a motor that is overpowered drags its mark along
            slip = at.slip;
        }
        setRow(work.slip, r, slip);
        did.work = did.work + driven * tamed(laws.mark.speed);
        if (axis.motorStiffness > 0.0 || axis.force != 0.0 || (isSoft(axis) && limit.drag > 0.0)) {
            did.verdict |= SPRUNG;
        }
        return;
    }
    if (isSoft(axis)) {
        did.work = did.work + outcome.held * (0.5 * (at.rate + after));
    }
    if (mayDrive) {
        did.work = did.work + motorsWork(axis, at, driven, after);
        if (r >= 4 && races(axis, at, motor)) {
            did.verdict |= RACED;
        }
    }
}

// Splits a bounded row's impulse, which comes as outcome.driven, among its laws, and judges its modes.
float settleRow(uint k, int r, inout MemberJoint work, inout Drive did, Row row, precise inout RowOutcome outcome, uint possible,
        bool inLoop) {
    float held;
    Member member = readMembers(k);
    JointAxis axis = jointAxisOf(member.joint, r, possible);
    RowSetting at = settingOf(work, r, inLoop);
    at.value = row.value;
    at.response = row.response;
    at.rate = speedBefore(k, r, work, row.axis);
    if (inLoop) {
        at.slip = slipOfRow(member.joint, r);
    }
    bool fitted = isFitted(possible, r) && isFitted(member.rows, r);
    precise float after = outcome.speed + row.response * outcome.driven;
    after = tamed(after);
    precise PassiveLaws passive = PassiveLaws(Law(0.0, 0.0), 0.0, 0.0);
    if (fitted) {
        passive = passiveLawsOf(member.joint, r, at, gearedImpulse(k, r, inLoop), inLoop);
    }
    RowLaws laws = lawsOf(axis, r, at, member.rows, possible, inLoop);
    uint mode = (did.modes >> r) & (AT_LIMIT | MOTOR_SPENT);
    Law limit;
    Law motor;
    lawsIn(laws, mode, limit, motor);
    float rubbed = 0.0;
    float steadySpeed = 0.0;
    if (fitted) {
        rubbed = settlePassive(passive, sumOfLaws(limit, motor), at, outcome, did, did.sliding >> r, after);
        steadySpeed = outcome.speed;
        outcome.speed = outcome.speed + outcome.response * rubbed;
        if (!inLoop) {
            setRow(work.rates, r, after);
        }
        if (!inLoop && readGuesses(k).geared.row == uint(r)) {
            did.geared = vec3(after, row.value, outcome.response);
        }
        if (inLoop && fittingRow(member.joint, 2u, r) > 0.0) {
            did.verdict |= SPRUNG;
        }
    }
    held = min(max(limitsPart(limit, motor, outcome.driven), -MAX_LOAD), MAX_LOAD);
    outcome.held = held;
    outcome.driven = outcome.driven - held;
    float haste = min(params.inverseSubstep, MOST_SLACK_RATE);
    outcome.slack = ANGULAR_SLACK * haste;
    if (r < 4) {
        outcome.slack = LINEAR_SLACK * work.size * haste;
    }
    if (isSoft(axis)) { // a spring that took hold late would give back more than it was given
        outcome.slack = 0.0;
    }
    if (motor.drag == 0.0) {
        outcome.driven = motor.pull;
    }
    bookRow(r, work, did, axis, at, laws, outcome, mode, after, hasRow(possible >> DRIVEN_SHIFT, r), inLoop);
    bool bothWays = hasRow(member.rows >> LIMITED_SHIFT, r) && axis.low == axis.high;
    bool early = readGuesses(k).passes < FREE_PASSES;
    uint revised;
    uint next;
    judgeMode(laws, outcome, mode, bothWays, early, revised, next);
    did.modes ^= (mode ^ revised) << r;
    did.next |= next << r;
    if (outcome.misled && !bothWays) {
        did.verdict |= MISLED;
    }
    // A limit may pull a little without another pass. That must not pass for the other one's push.
    if (!bothWays && (mode & AT_LOW) != 0u) {
        held = max(held, 0.0);
    } else if (!bothWays) {
        held = min(held, 0.0);
    }
    if (fitted) {
        precise RowOutcome rubbing = RowOutcome(held + outcome.driven, rubbed, steadySpeed, outcome.response, 0.0, false);
        RowLaws friction = RowLaws(Law(0.0, 0.0), Law(0.0, 0.0), Law(0.0, at.hardest), passive.friction, Mark(0.0, 0.0), false);
        uint was = (did.sliding >> r) & MOTOR_SPENT;
        judgeMotor(friction, rubbing, was, early, revised, next);
        did.sliding = (did.sliding ^ ((was ^ revised) << r)) | ((next >> SLIDING_SHIFT) << r);
    }
    return held;
}

// The geometric stiffness that a joint's load gives a body, times substep² (Tournier and others, 2015).
void tensionsOf(Joint joint, MemberJoint work, uint own, uint possible, precise out vec4 onA, precise out vec4 onB) {
    precise float force = length3(work.force) * params.substep;
    precise float anyAxis = 0.0;
    precise float sideways = 0.0;
    if ((own & AXIAL_ROWS) != 0u) { // the arms reach across the span
        anyAxis = force * work.span;
    }
    if ((possible & ANGULAR_ROWS) != 0u) {
        anyAxis = anyAxis + length3(work.torque) * params.substep;
    }
    if (hasRow(possible, ROW_DISTANCE)) {
        precise float pull = abs(work.held.linear.w + work.driven.linear.w) * params.substep;
        precise float divisor = max(work.span, LEAST_SPAN * work.size + TINY);
        sideways = pull * inverseOf(divisor);
    }
    precise vec3 a = abs(joint.frameA.position) * force;
    precise vec3 b = abs(joint.frameB.position) * force;
    onA = vec4(a.yzx + a.zxy + vec3(anyAxis), sideways);
    onB = vec4(b.yzx + b.zxy + vec3(anyAxis), sideways);
}

// Finds a joint's impulses, now that those of all the joints that were attached after it are known.
void resolveMember(uint k, uint possible, bool inLoop) {
    Member member = readMembers(k);
    precise MemberJoint work = readMemberJoints(slotOf(k));
    Joint joint = readJoints(member.joint);
    Wrench later = readMemberBodies(member.parent).wrench;
    work.held = Rows(vec4(0.0), vec4(0.0));
    work.driven = Rows(vec4(0.0), vec4(0.0));
    work.slip = Rows(vec4(0.0), vec4(0.0));
    work.rates = Rows(vec4(0.0), vec4(0.0));
    precise Relative given = Relative(vec3(0.0), vec3(0.0)); // to the parent, at the arm
    precise vec3 heldLinear = vec3(0.0);
    Drive did = Drive(0.0, 0u, readGuesses(k).modes, 0u, (readGuesses(k).sliding >> SLIDING_SHIFT) << SLIDING_SHIFT, vec3(0.0));
    for (int back = 0; back < JOINT_ROWS; back++) {
        int turn = JOINT_ROWS - 1 - back;
        int r = rowInTurn(turn);
        if (hasRow(possible, r)) {
            Row row = storedRow(k, r);
            if ((possible & ROWS_PINNED) != 0u && r < 3) {
                row.axis = unitAxis(r);
            }
            precise float rise = dot3(row.parentLinear, later.impulse) + dot3(row.parentAngular, later.torque) +
                    dot3(row.relativeAngular, given.angular);
            if (turn < 4) {
                rise = rise + dot3(row.relativeLinear, given.linear);
            }
            rise = tamed(rise);
            precise float impulse = row.impulse - row.mass * rise;
            impulse = bearable(impulse, settingOf(work, r, inLoop).hardest);
            float held = impulse;
            if (isBounded(possible, r) && isBounded(member.rows, r)) {
                precise RowOutcome outcome = RowOutcome(0.0, impulse, row.speed + rise, row.response, 0.0, false);
                held = settleRow(k, r, work, did, row, outcome, possible, inLoop);
            }
            if (turn < 4) {
                given.linear = given.linear + row.axis * impulse;
            } else {
                given.angular = given.angular + row.axis * impulse;
            }
            if (turn < 3) {
                heldLinear = heldLinear + row.axis * held;
            } else {
                setRow(work.held, r, held);
            }
        }
    }
    float sign = sideOf(member);
    work.held.linear = vec4(heldLinear * sign, work.held.linear.w);
    work.held = snapRows(work.held);
    work.driven = snapRows(work.driven);
    work.slip = snapRows(work.slip);
    work.rates = snapRows(work.rates);
    work.force = given.linear * sign;
    work.force = snap(work.force);
    work.torque = given.angular * sign;
    work.torque = snap(work.torque);
    uint verdict = noteDrive(k, did, work.size, possible, inLoop);
    writeMemberJoints(slotOf(k), work);

    vec4 onParent;
    vec4 onChild;
    tensionsOf(joint, work, member.rows, possible, onParent, onChild);
    if (sign < 0.0) {
        vec4 newOnParent = onChild;
        onChild = onParent;
        onParent = newOnParent;
    }
    precise MemberBody parent = readMemberBodies(member.parent);
    precise vec3 sum = parent.wrench.impulse + given.linear;
    precise vec3 torque = parent.wrench.torque + (cross3(work.parentArm, given.linear) + given.angular);
    precise vec4 tension = parent.wrench.tension + onParent;
    parent.wrench = Wrench(snap(sum), parent.wrench.verdict, snap(torque), parent.wrench.driving, snap(tension));
    writeMemberBodies(member.parent, parent);
    precise MemberBody child = readMemberBodies(k);
    precise vec3 torque2 = cross3(given.linear, work.childArm) - given.angular;
    child.wrench = Wrench(snap(-given.linear), verdict | (child.wrench.verdict & LENDING), snap(torque2),
            snap(min(max(did.work, -HUGE), HUGE)), snap(onChild));
    writeMemberBodies(k, child);
}

// Keeps the impulses of a substep's last pass.
void recordMember(uint k, uint possible, bool inLoop) {
    Member member = readMembers(k);
    MemberJoint work = readMemberJoints(slotOf(k));
    Guess guess = readGuesses(k);
    guess.modes = guess.next;
    guess.passes = 0u;
    if ((possible & ROWS_FITTED) != 0u) {
        guess.sliding <<= SLIDING_SHIFT;
    }
    writeGuesses(k, guess);
    if ((member.rows & ALL_ROWS) == 0u || work.closing == 0.0) {
        return;
    }
    precise JointState state = readJointStates(member.joint);
    state.held.linear = work.held.linear;
    state.force = state.force + work.force;
    state.force = snap(state.force);
    if ((possible & ANY_ROWS) != AXIAL_ROWS && (member.rows & ANY_ROWS) != AXIAL_ROWS) {
        state.held.angular = work.held.angular;
        state.driven = work.driven;
        state.torque = state.torque + work.torque;
        state.torque = snap(state.torque);
    }
    if ((possible & ANGULAR_ROWS) != 0u && (member.rows & ANGULAR_ROWS) != 0u) {
        state.values.angular.x = work.twist;
        state.values.angular.z = work.lastTurn;
    }
    if (!inLoop && (possible & ROWS_FITTED) != 0u && (member.rows & ROWS_FITTED) != 0u) {
        state.rates = work.rates;
    }
    if (inLoop) {
        state.slip = work.slip;
    }
    writeJointStates(member.joint, state);
}
