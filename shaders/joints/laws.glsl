// Code generated from internal/engine/kernels/joints_laws.go. DO NOT EDIT.
#include "joints/rows.glsl"

// What a lock, a limit or a motor does in a substep. At the speed u that its row ends with, it gives the impulse
//
//     λ = pull − drag·u
//
// A hard one has the greatest drag that rounding allows, and so all but fixes u.
struct Law {
    float pull, drag;
};

// Where a motor wants its row to be: the speed of that, and the row's slip from it as in JointState.
struct Mark {
    float speed, slip;
};

// A row's limits only push, and its motor gives at most so much either way.
struct RowLaws {
    Law low, high, motor;
    float most;
    Mark mark;
    bool heedsLimits; // the motor is hard, and asks for no speed that they forbid
};

// One row of a joint's definition.
struct JointAxis {
    float low, high, stiffness, damping;
    float speed, position, maxForce;
    float motorStiffness, motorDamping;
    float force;
    bool isLimited, isServo, isForced;
};

// Row r of the field that lies so many after a joint's Low. It loads one quad, where rowOf would have a GPU hold both.
float jointRow(uint i, uint field, int r) {
    return uintBitsToFloat(jointsQuad(i, JOINT_LOW_QUAD + 2u * field + (uint(r) >> 2)))[r & 3];
}

// The motor has its controls if the row is among those that rows has as driven.
JointAxis jointAxisOf(uint i, int r, uint rows) {
    Joint joint = readJoints(i);
    precise JointAxis axis = JointAxis(jointRow(i, 0u, r), jointRow(i, 1u, r), jointRow(i, 2u, r), jointRow(i, 3u, r),
            jointRow(i, 4u, r), jointRow(i, 5u, r), jointRow(i, 6u, r), jointRow(i, 7u, r), jointRow(i, 8u, r), 0.0,
            hasRow(joint.limited, r), hasRow(joint.servo, r), hasRow(joint.servo >> FORCED_SHIFT, r));
    if (hasRow(rows >> DRIVEN_SHIFT, r)) {
        Control control = readControls(8u * i + uint(r));
        axis.force = control.force;
        if (axis.isForced) {
            axis.force = min(max(axis.position + control.force, -axis.maxForce), axis.maxForce);
        } else if (!axis.isServo) {
            axis.speed = axis.speed + control.speed;
        }
        if (!axis.isForced && max(axis.motorStiffness, axis.motorDamping) == 0.0) {
            axis.force = 0.0;
        }
        axis.position = axis.position + control.position;
    }
    return axis;
}

// What else a row's laws depend on.
struct RowSetting {
    float value, response, hardest;
    float closing, servoRate; // 1/s at which a lock and a servo take an error out
    float mostClosing;        // the speed beyond which a lock closes calmly
    float mostPushing;        // and a limit
    float calmClosing;        // 1/s
    // In a loop: the motor's slip after the last substep, the most that it may be, and the row's speed since.
    float slip, mostSlip, rate;
};

// The bits of MemberJoint.Modes, for row 0. A limit or a motor with both of its own gives nothing.
#define AT_LOW 1u
#define AT_HIGH 256u
#define AT_LIMIT 257u
#define MOTOR_AHEAD 65536u
#define MOTOR_BACK 16777216u
#define MOTOR_SPENT 16842752u

// Keeps a speed that an impossible joint asks for from overflowing the next product.
float tamed(float speed) { return min(max(speed, -MAX_ROW_SPEED), MAX_ROW_SPEED); }

// An error that the user made would throw the bodies about if it were closed at the full rate.
float closingSpeed(RowSetting at, float offset, float most) {
    precise float limit = most + abs(offset) * at.calmClosing;
    precise float result = min(max(-(offset * at.closing), -limit), limit);
    return result;
}

Law hardLaw(RowSetting at, float speed) {
    precise Law result = Law(at.hardest * tamed(speed), at.hardest);
    return result;
}

// F = −k·offset − c·(u − speed), as a soft constraint (Catto, 2011). The damper is implicit. So is the spring
// as far as it is fast beside the substep: a slow one keeps its energy, and a stiff one is stable.
Law springLaw(RowSetting at, float stiffness, float damping, float offset, float speed) {
    precise float step = stiffness * params.substep;
    precise float haste = min(step * params.substep * at.response, HUGE);
    precise float divisor = 1.0 + haste;
    precise float drag = (damping + step * (haste * inverseOf(divisor))) * params.substep;
    precise float pull = (damping * speed - stiffness * offset) * params.substep;
    if (drag > at.hardest) {
        precise float product = pull * inverseOf(max(drag, TINY));
        return hardLaw(at, product);
    }
    return Law(pull, drag);
}

bool isSoft(JointAxis axis) { return max(axis.stiffness, axis.damping) > 0.0; }

// The law of a lower limit that the row is so far above. A hard one is speculative: it lets the row just reach it.
Law limitLaw(JointAxis axis, RowSetting at, float gap, bool bothWays) {
    bool touches = bothWays || gap <= 0.0;
    if (isSoft(axis) && touches) {
        return springLaw(at, axis.stiffness, axis.damping, gap, 0.0);
    } else if (isSoft(axis)) {
        return Law(0.0, 0.0);
    } else if (bothWays) {
        return hardLaw(at, closingSpeed(at, gap, at.mostClosing));
    } else if (touches) {
        return hardLaw(at, closingSpeed(at, gap, at.mostPushing));
    }
    precise float speed = -(gap * params.inverseSubstep);
    return hardLaw(at, speed);
}

// A servo goes no faster than its force can stop. No hard motor drives into a hard limit, or the two would fight.
float motorSpeed(JointAxis axis, RowSetting at, float value, float asked) {
    precise float speed = asked;
    if (axis.isServo) {
        precise float offset = value - axis.position;
        precise float braking = SERVO_BRAKING * axis.maxForce * min(at.response * abs(offset), HUGE);
        precise float fastest = min(abs(offset) * at.servoRate, root(min(braking, HUGE)));
        speed = min(fastest, speed) * -signOf(offset);
    }
    if (axis.isLimited && !isSoft(axis)) {
        precise float ease = LIMIT_EASE * params.inverseSubstep;
        speed = min(max(speed, (axis.low - value) * ease), (axis.high - value) * ease);
    }
    return speed;
}

// In a loop a motor has only a share of the masses, and would slip under load as a damper does. So there it moves a
// mark, and holds the row to that as a lock would.
void motorLaw(JointAxis axis, RowSetting at, bool inLoop, precise out Law l, out Mark wanted) {
    l = Law(0.0, 0.0);
    wanted = Mark(0.0, 0.0);
    precise float slip = 0.0;
    precise float asked = axis.speed;
    bool hard = true;
    bool isSpring = axis.isForced || max(axis.motorStiffness, axis.motorDamping) > 0.0;
    if (isSpring) {
        precise float offset = at.value - axis.position;
        l = springLaw(at, axis.motorStiffness, axis.motorDamping, offset, asked);
        l.pull = l.pull + axis.force * params.substep;
        asked = l.pull * inverseOf(max(l.drag, TINY));
        hard = l.drag >= at.hardest;
    }
    if (inLoop && !isSpring) {
        slip = at.slip + at.rate * params.substep;
    }
    precise float speed = at.value - slip;
    speed = motorSpeed(axis, at, speed, asked);
    wanted.speed = speed;
    if (inLoop && !isSpring) {
        slip = min(max(slip - speed * params.substep, -at.mostSlip), at.mostSlip);
        speed = speed - slip * params.inverseSubstep;
    }
    if (hard) {
        l = hardLaw(at, speed);
    }
    wanted.slip = slip;
}

// possible has at least the joint's own rows, as Member.Rows does. What it lacks costs nothing.
RowLaws lawsOf(JointAxis axis, int r, RowSetting at, uint own, uint possible, bool inLoop) {
    precise RowLaws laws = RowLaws(Law(0.0, 0.0), Law(0.0, 0.0), Law(0.0, 0.0), 0.0, Mark(0.0, 0.0), false);
    if (hasRow(possible >> LIMITED_SHIFT, r) && hasRow(own >> LIMITED_SHIFT, r)) {
        bool bothWays = axis.low == axis.high;
        precise float difference = at.value - axis.low;
        laws.low = limitLaw(axis, at, snap(difference), bothWays);
        precise float difference2 = axis.high - at.value;
        laws.high = limitLaw(axis, at, snap(difference2), bothWays);
        laws.high.pull = -laws.high.pull;
    }
    if (hasRow(possible >> DRIVEN_SHIFT, r) && hasRow(own >> DRIVEN_SHIFT, r)) {
        motorLaw(axis, at, inLoop, laws.motor, laws.mark);
        laws.most = axis.maxForce * params.substep;
        laws.heedsLimits = laws.motor.drag == at.hardest && !isSoft(axis);
    }
    return laws;
}

// The parts of a row's laws that hold in a mode.
void lawsIn(RowLaws laws, uint mode, precise out Law limit, precise out Law motor) {
    limit = Law(0.0, 0.0);
    motor = Law(0.0, 0.0);
    if ((mode & AT_LIMIT) == AT_LOW) {
        limit = laws.low;
    } else if ((mode & AT_LIMIT) == AT_HIGH) {
        limit = laws.high;
    }
    if ((mode & MOTOR_SPENT) == 0u) {
        motor = laws.motor;
        if (laws.heedsLimits) {
            limit = Law(0.0, 0.0);
        }
    } else if ((mode & MOTOR_SPENT) == MOTOR_AHEAD) {
        motor.pull = laws.most;
    } else if ((mode & MOTOR_SPENT) == MOTOR_BACK) {
        motor.pull = -laws.most;
    }
}

// The impulse that a law settles on, on a row whose speed is speed + response·λ.
float impulseBy(Law l, float speed, float response) {
    precise float divisor = 1.0 + l.drag * response;
    precise float result = (l.pull - l.drag * speed) * inverseOf(divisor);
    return result;
}

// The limit's part of an impulse that it gives together with a motor.
float limitsPart(Law limit, Law motor, float impulse) {
    precise float drag = limit.drag + motor.drag;
    if (limit.drag < TINY) {
        return limit.pull;
    }
    float scale = inverseOf(drag);
    precise float result = limit.drag * scale * (impulse - motor.pull) + motor.drag * scale * limit.pull;
    return result;
}

// A row after a pass.
struct RowOutcome {
    float held, driven;
    float speed, response; // as for impulseBy
    float slack;           // the speed by which a limit may be missed
    bool misled;
};

// Modes can go round in a circle. So in the later passes a limit that is touched only takes hold, which gains no
// energy, and one that would pull from afar is out for the substep.
uint nextSide(RowLaws laws, uint was, uint wanted, bool early) {
    if (was == 0u) {
        return wanted;
    } else if (early) { // its pull has spoilt the other side's verdict too
        return 0u;
    } else if ((was == AT_LOW && snap(laws.low.pull) >= 0.0) || (was == AT_HIGH && snap(laws.high.pull) <= 0.0)) {
        return was;
    }
    return AT_LIMIT;
}

// The judges take one projected Gauss–Seidel step from what a mode gave. A mode that is right gives itself. Each returns
// its bits for another pass, which differ only where that is worth one, and a guess for the next substep.

// It also makes row.driven what the motor will give.
void judgeMotor(RowLaws laws, inout RowOutcome row, uint mode, bool early, out uint revised, out uint next) {
    next = 0u;
    precise float wanted = row.speed + row.response * row.held;
    wanted = snap(impulseBy(laws.motor, tamed(wanted), row.response));
    float driven = min(max(wanted, -laws.most), laws.most);
    if (wanted > laws.most) {
        next = MOTOR_AHEAD;
    } else if (wanted < -laws.most) {
        next = MOTOR_BACK;
    }
    revised = mode;
    precise float difference = driven - row.driven;
    precise float product = MOTOR_SLACK * laws.most;
    if (next != mode && abs(snap(difference)) > product) {
        revised = MOTOR_SPENT;
        if (early || mode == 0u) {
            revised = next;
        }
    }
    row.driven = driven;
    if (revised == MOTOR_SPENT) {
        row.driven = 0.0;
    }
}

void judgeLimit(RowLaws laws, inout RowOutcome row, uint mode, bool early, out uint revised, out uint next) {
    next = 0u;
    precise float speed = row.speed + row.response * row.driven;
    speed = tamed(speed);
    float low = snap(impulseBy(laws.low, speed, row.response));
    float high = snap(impulseBy(laws.high, speed, row.response));
    float held = 0.0;
    if (low > 0.0) {
        next = AT_LOW;
        held = low;
    } else if (high < 0.0) {
        next = AT_HIGH;
        held = high;
    }
    revised = mode;
    // Where other joints hold the row too, even a great impulse changes its speed little. So a limit that pulls from afar always lets go.
    precise float sum = laws.low.pull + laws.low.drag * row.slack;
    precise float difference = laws.high.pull - laws.high.drag * row.slack;
    bool afar = (mode == AT_LOW && snap(sum) < 0.0) || (mode == AT_HIGH && snap(difference) > 0.0);
    row.misled = next != mode && afar;
    precise float product = abs(held - row.held) * row.response;
    if (row.misled || (next != mode && product > row.slack)) {
        revised = nextSide(laws, mode, next, early);
    }
    precise float difference2 = laws.low.pull - laws.low.drag * (speed + speed);
    if (next == 0u && snap(difference2) > 0.0) { // it will reach the limit in the next substep
        next = AT_LOW;
    } else {
        precise float difference3 = laws.high.pull - laws.high.drag * (speed + speed);
        if (next == 0u && snap(difference3) < 0.0) {
            next = AT_HIGH;
        }
    }
}

void judgeMode(RowLaws laws, inout RowOutcome row, uint mode, bool bothWays, bool early, out uint revised, out uint next) {
    uint side = mode & AT_LIMIT;
    if (laws.heedsLimits && (mode & MOTOR_SPENT) == 0u) { // the limit was left out
        side = 0u;
    }
    uint motor;
    uint nextMotor;
    judgeMotor(laws, row, mode & MOTOR_SPENT, early, motor, nextMotor);
    uint limit;
    uint nextLimit;
    judgeLimit(laws, row, side, early, limit, nextLimit);
    if (bothWays) {
        limit = AT_LOW;
        nextLimit = AT_LOW;
    } else if (laws.heedsLimits && motor == 0u) {
        limit = 0u;
        nextLimit = 0u;
        if ((mode & MOTOR_SPENT) == 0u) {
            limit = mode & AT_LIMIT;
        }
    }
    revised = motor | limit;
    next = nextMotor | nextLimit;
}

// The modes that a joint's last impulses show, of four rows from the first on.
uint modesOf(Joint joint, int first, Rows values, Rows held, Rows driven, float size) {
    uint modes = 0u;
    for (int i = 0; i < 4; i++) {
        int r = first + i;
        uint mode = 0u;
        precise float near = NEAR_LIMIT * unitOf(r, size);
        // A linear limit's impulse is read off a vector, and so is seldom exactly 0: it must be near, too.
        precise float aboveLow = rowOf(values, r) - rowOf(joint.low, r);
        precise float belowHigh = rowOf(joint.high, r) - rowOf(values, r);
        float limit = snap(rowOf(held, r));
        float motor = rowOf(driven, r);
        if (hasRow(joint.limited, r) && ((limit > 0.0 && aboveLow < near) || rowOf(joint.low, r) == rowOf(joint.high, r))) {
            mode = AT_LOW;
        } else if (hasRow(joint.limited, r) && limit < 0.0 && belowHigh < near) {
            mode = AT_HIGH;
        }
        precise float most = rowOf(joint.maxForce, r) * params.substep;
        most = snap(most);
        bool mayBeSpent = hasRow(joint.driven & ~(joint.servo >> FORCED_SHIFT), r);
        if (mayBeSpent && motor >= most) {
            mode |= MOTOR_AHEAD;
        } else if (mayBeSpent && motor <= -most) {
            mode |= MOTOR_BACK;
        }
        modes |= mode << r;
    }
    return modes;
}
