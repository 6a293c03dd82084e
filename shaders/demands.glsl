// What a limit or a motor asks of its row: the impulse λ in [low, high] for which the row's speed
// is target − compliance·λ.
#include "joint_rows.glsl"

struct Demand {
    float target, compliance, low, high;
};

// F = −k·error − c·(v − speed). A spring that is slow beside the substep is taken explicitly, which
// keeps its energy; a stiff one implicitly, which keeps it stable.
Demand springDemand(float stiffness, float damping, float error, float speed, float response) {
    precise float step = stiffness * params.substep;
    precise float haste = min((step * params.substep) * response, HUGE);
    precise float resistance = inverseOf(max(damping + step * (haste * inverseOf(1.0 + haste)), TINY));
    precise float target = (damping * speed - stiffness * error) * resistance;
    precise float compliance = resistance * params.inverseSubstep;
    return Demand(target, compliance, -MAX_LOAD, MAX_LOAD);
}

bool isSoft(Joint joint, int r) { return max(rowOf(joint.stiffness, r), rowOf(joint.damping, r)) > 0.0; }

// A hard limit follows the rule of a contact. Only the nearer of the two limits acts.
Demand limitDemand(Joint joint, int r, float value, float speed, float response, float held) {
    precise float aboveLow = snap(value - rowOf(joint.low, r));
    precise float aboveHigh = snap(value - rowOf(joint.high, r));
    bool bothWays = rowOf(joint.low, r) == rowOf(joint.high, r);
    bool atLow = aboveLow <= -aboveHigh;
    float error = atLow ? aboveLow : aboveHigh;
    bool touches = bothWays || aboveLow <= 0.0 || aboveHigh >= 0.0;
    precise Demand demand = Demand(-(error * params.inverseSubstep), 0.0, -MAX_LOAD, MAX_LOAD);
    if (isSoft(joint, r)) {
        demand = springDemand(rowOf(joint.stiffness, r), rowOf(joint.damping, r), error, 0.0, response);
        if (!touches) {
            return Demand(0.0, 0.0, 0.0, 0.0);
        }
    } else if (touches) {
        demand.target = LEAK * ((speed + STIFFNESS * demand.target) - response * held);
    }
    if (!bothWays && atLow) {
        demand.low = 0.0;
    }
    if (!bothWays && !atLow) {
        demand.high = 0.0;
    }
    return demand;
}

// A servo goes no faster than its force can stop. No motor drives into a hard limit, or a strong
// one would push through.
Demand motorDemand(Joint joint, int r, float value, float response) {
    precise float error = value - rowOf(joint.position, r);
    precise Demand demand = Demand(rowOf(joint.speed, r), 0.0, 0.0, 0.0);
    if (hasRow(joint.servo, r)) {
        precise float speed = min(abs(error) * SERVO_RATE, root(min((SERVO_BRAKING * rowOf(joint.maxForce, r)) * min(response * abs(error), HUGE), HUGE)));
        demand.target = min(speed, demand.target) * -signOf(error);
    } else if (max(rowOf(joint.motorStiffness, r), rowOf(joint.motorDamping, r)) > 0.0) {
        demand = springDemand(rowOf(joint.motorStiffness, r), rowOf(joint.motorDamping, r), error, demand.target, response);
    }
    if (hasRow(joint.limited, r) && !isSoft(joint, r) && demand.compliance == 0.0) {
        precise float ease = LIMIT_EASE * params.inverseSubstep;
        demand.target = min(max(demand.target, (rowOf(joint.low, r) - value) * ease), (rowOf(joint.high, r) - value) * ease);
    }
    demand.high = rowOf(joint.maxForce, r) * params.substep;
    demand.low = -demand.high;
    return demand;
}
