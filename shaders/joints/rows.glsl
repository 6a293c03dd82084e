// Code generated from internal/engine/kernels/joints_rows.go. DO NOT EDIT.
#include "common/dynamics.glsl"
#include "common/manifolds.glsl"
#include "common/rounding.glsl"

float rowOf(Rows rows, int r) { return r < 4 ? rows.linear[r & 3] : rows.angular[r & 3]; }

void setRow(inout Rows rows, int r, float value) {
    vec4 linear = rows.linear;
    vec4 angular = rows.angular;
    if (r < 4) {
        linear[r & 3] = value;
    } else {
        angular[r & 3] = value;
    }
    rows.linear = linear;
    rows.angular = angular;
}

Rows snapRows(Rows rows) { return Rows(snap(rows.linear), snap(rows.angular)); }

uint endOf(Tree tree) { return tree.first + tree.members * TREE_LANES; }

bool hasRow(uint mask, int r) { return ((mask >> r) & 1u) != 0u; }

// What a radian is to an angular row, the joint's size is to a linear one.
float unitOf(int r, float size) { return r < 4 ? size : 1.0; }

// A joint's size is twice the arm at which an impulse would move its bodies as a torque turns them. That follows the
// body that turns most easily, and is about its length. It is 0 if neither can turn.
float sizeOf(SplitMass a, SplitMass b, vec3 armA, vec3 armB) {
    float turnA = greatest(a.inverseInertia);
    float turnB = greatest(b.inverseInertia);
    precise float perTurn = max(turnA + turnB, TINY);
    perTurn = inverseOf(perTurn);
    precise float shareA = turnA * perTurn;
    precise float shareB = turnB * perTurn;
    precise float squared = shareA * dot3(armA, armA) + shareB * dot3(armB, armB) +
            (a.inverseMass + b.inverseMass) * perTurn * (shareA + shareB);
    precise float result = 2.0 * root(squared);
    return result;
}

// A joint's rows as its bodies lie in this substep. A positive impulse on a row raises its value.

struct BodyPose {
    vec3 position, moved;
    vec4 rotation;
};

// The axes of the four linear or the four angular rows. The radial one is the distance's or the cone's.
struct RowAxes {
    vec3 x, y, z, radial;
};

struct JointRows {
    RowAxes linear, angular;
    Rows values;
    vec3 apart; // from B's anchor to A's
    vec3 anchorA, anchorB;
    vec3 armA, armB; // to one point, which keeps angular momentum
};

vec3 axisOf(RowAxes axes, int r) {
    vec3 axis = axes.x;
    if ((r & 3) == 1) {
        axis = axes.y;
    } else if ((r & 3) == 2) {
        axis = axes.z;
    } else if ((r & 3) == 3) {
        axis = axes.radial;
    }
    return axis;
}

vec4 alongAxes(RowAxes axes, vec3 v) { return vec4(dot3(axes.x, v), dot3(axes.y, v), dot3(axes.z, v), dot3(axes.radial, v)); }

vec3 sumOverAxes(RowAxes axes, vec4 amounts) {
    precise vec3 result = axes.x * amounts.x + axes.y * amounts.y + axes.z * amounts.z + axes.radial * amounts.w;
    return result;
}

// Before the substeps have begun, nothing has moved.
BodyPose bodyPoseOf(uint body, bool begun) {
    BodyPose at = BodyPose(vec3(0.0), vec3(0.0), vec4(0.0));
    at.rotation.w = 1.0;
    if (body != NONE) {
        at.position = readPoses(body).position;
        at.rotation = readMotions(body).rotation;
        if (begun) {
            at.moved = readSolverBodies(body).moved;
        }
    }
    return at;
}

BodyPose movedPoseOf(uint body) {
    BodyPose at = BodyPose(vec3(0.0), vec3(0.0), vec4(0.0));
    at.rotation.w = 1.0;
    if (body != NONE) {
        at.moved = readSolverBodies(body).moved;
        at.rotation = readMotions(body).rotation;
    }
    return at;
}

// The poses of a member's joint in a substep, with B's start for the origin. It spares a tree the buffer of poses.
void posesOf(uint k, Joint joint, precise out BodyPose a, precise out BodyPose b) {
    a = movedPoseOf(joint.bodyA);
    b = movedPoseOf(joint.bodyB);
    a.position = readGuesses(k).apart;
}

Relative velocityOf(uint body) {
    if (body == NONE) {
        return Relative(vec3(0.0), vec3(0.0));
    }
    Motion motion = readMotions(body);
    return Relative(motion.linear, motion.angular);
}

// The impulse acts at A's anchor, or midway across the gap that the locked axes have left.
void linearRows(precise inout JointRows rows, Joint joint, BodyPose a, BodyPose b, vec4 base) {
    vec3 anchorA = rotate(a.rotation, joint.frameA.position);
    vec3 anchorB = rotate(b.rotation, joint.frameB.position);
    precise vec3 apart = a.position - b.position + (a.moved - b.moved) + (anchorA - anchorB);
    mat3 frame = frameOf(base);
    vec3 values = toLocal(frame, apart);
    float span = length3(apart);
    precise vec3 difference = values - joint.low.linear.xyz;
    precise vec3 back = unlocked(~joint.locked, difference) * 0.5;
    back = toWorld(frame, back);
    rows.linear = RowAxes(frame[0], frame[1], frame[2], apart * inverseOf(max(span, TINY)));
    if (span < TINY) {
        rows.linear.radial = frame[0];
    }
    rows.values.linear = vec4(values, span);
    rows.apart = apart;
    rows.anchorA = anchorA;
    rows.anchorB = anchorB;
    rows.armA = anchorA - back;
    rows.armB = anchorB + apart - back;
}

// A joint that pins two points together needs no frame for that.
void pinRows(precise inout JointRows rows) {
    rows.armA = rows.anchorA - rows.apart * 0.5;
    rows.armB = rows.anchorB + rows.apart * 0.5;
}

// The angle in the whole turn nearest to near.
float inTurnOf(float angle, float near) {
    precise float turns = ((near - angle) * PER_FULL_TURN + ROUNDING_BIAS) - ROUNDING_BIAS;
    precise float result = angle + turns * FULL_TURN;
    return result;
}

// The angle of a point on the unit circle.
float angleOf(float cosine, float sine) {
    precise float divisor = 1.0 + abs(cosine);
    precise float tangent = min(abs(sine) * inverseOf(divisor), 1.0);
    precise float angle = 2.0 * arcTangent(tangent);
    if (signOf(cosine) < 0.0) {
        angle = HALF_TURN - angle;
    }
    precise float result = angle * signOf(sine);
    return result;
}

// A gimbal turns about B's X, then about the Y which that leaves, then about A's Z. Each row's axis is its
// angle's gradient, which is square to the other two hinges.
void gimbalRows(precise inout JointRows rows, vec4 frameA, vec3 near) {
    mat3 a = frameOf(snap(frameA));
    RowAxes b = rows.linear;
    float sine = snap(dot3(b.x, a[2]));
    precise float firstSine = snap(-dot3(b.y, a[2]));
    precise float firstCosine = snap(dot3(b.z, a[2]));
    precise float cosine = firstSine * firstSine + firstCosine * firstCosine;
    cosine = root(cosine);
    float scale = inverseOf(max(cosine, TINY));
    firstSine = firstSine * scale;
    firstCosine = firstCosine * scale;
    precise float last = dot3(b.x, a[0]) * scale;
    precise float product = -(dot3(b.x, a[1]) * scale);
    last = angleOf(last, product);
    rows.values.angular = vec4(inTurnOf(angleOf(firstCosine, firstSine), near.x), angleOf(cosine, sine), inTurnOf(last, near.z),
            0.0);
    precise vec3 middle = b.y * firstCosine + b.z * firstSine;
    float perCosine = inverseOf(max(cosine, LEAST_COSINE));
    rows.angular = RowAxes(cross3(middle, a[2]) * perCosine, middle, cross3(b.x, middle) * perCosine, vec3(0.0));
}

// The turn from B's frame to A's is a swing after a twist about X. The twist is taken in the whole turn
// nearest to near. Each axis is its value's gradient, so a spin about A's X is no swing, however far that has swung.
void angularRows(precise inout JointRows rows, vec4 base, vec4 frameA, float near) {
    precise vec4 q = snap(compose(conjugate(base), frameA));
    q = q * signOf(q.w);
    precise float cosine = q.x * q.x + q.w * q.w;
    cosine = root(cosine);
    precise float sine = q.y * q.y + q.z * q.z;
    sine = root(sine);
    precise float divisor = max(cosine + q.w, TINY);
    precise float tangent = abs(q.x) * inverseOf(divisor);
    precise float twist = 4.0 * signOf(q.x) * arcTangent(tangent);
    twist = inTurnOf(twist, near);
    precise float divisor2 = 1.0 + cosine;
    precise float tangent2 = sine * inverseOf(divisor2);
    precise float swing = 4.0 * arcTangent(tangent2);
    precise float aboutY = q.w * q.y - q.x * q.z;
    precise float aboutZ = q.w * q.z + q.x * q.y;
    precise float squared = aboutY * aboutY + aboutZ * aboutZ;
    float scale = inverseRoot(max(squared, TINY_SQUARED));
    aboutY = aboutY * scale;
    aboutZ = aboutZ * scale;
    if (squared < TINY_SQUARED) {
        aboutY = 1.0;
        aboutZ = 0.0;
    }
    rows.values.angular = vec4(twist, aboutY * swing, aboutZ * swing, swing);

    // The swing is about pivot. Turning about across carries it round B's X.
    RowAxes axes = rows.linear;
    precise vec3 pivot = axes.y * aboutY + axes.z * aboutZ;
    precise vec3 sideways = axes.z * aboutY - axes.y * aboutZ;
    float perCosine = inverseOf(max(cosine, LEAST_COSINE));
    precise float stretch = max(swing * 0.5, TINY) * inverseOf(max(sine, TINY)) * perCosine;
    precise vec3 across = (sideways * (cosine * cosine - sine * sine) + axes.x * ((sine + sine) * cosine)) * stretch;
    precise vec3 halfway = axes.x * cosine - sideways * sine;
    rows.angular = RowAxes(halfway * perCosine, pivot * aboutY - across * aboutZ, pivot * aboutZ + across * aboutY, pivot);
}

bool isGimbal(Joint joint) { return (joint.traits & JOINT_IS_GIMBAL) != 0u; }

// It leaves the angular rows out unless they are among those wanted. last has the angles whose whole turns count.
JointRows rowsOf(Joint joint, BodyPose a, BodyPose b, vec3 last, uint wanted, bool gimbal) {
    JointRows rows = JointRows(RowAxes(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0)),
            RowAxes(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0)), Rows(vec4(0.0), vec4(0.0)), vec3(0.0), vec3(0.0), vec3(0.0),
            vec3(0.0), vec3(0.0));
    vec4 base = compose(b.rotation, joint.frameB.rotation);
    linearRows(rows, joint, a, b, base);
    if ((wanted & ANGULAR_ROWS) != 0u) {
        vec3 near = last;
        if (hasRow(joint.locked, ROW_TWIST)) {
            near.x = joint.low.angular.x;
        }
        if (hasRow(joint.locked, ROW_TWIST + 2)) {
            near.z = joint.low.angular.z;
        }
        near = within(near, MAX_TWIST);
        vec4 frameA = compose(a.rotation, joint.frameA.rotation);
        if (gimbal) {
            gimbalRows(rows, frameA, near);
        } else {
            angularRows(rows, base, frameA, near.x);
        }
    }
    return rows;
}

// How A moves against B where the arms end.
Relative slipOf(JointRows rows, Relative a, Relative b) {
    precise Relative result = Relative(a.linear + cross3(a.angular, rows.armA) - (b.linear + cross3(b.angular, rows.armB)),
            a.angular - b.angular);
    return result;
}

vec4 onlyRows(uint mask, vec4 amounts) {
    vec4 kept = vec4(unlocked(~mask, amounts.xyz), amounts.w);
    if ((mask & 8u) == 0u) {
        kept.w = 0.0;
    }
    return kept;
}

// The impulse of each lock or limit, and of each motor, for the axes as they now lie.
void impulsesOf(Joint joint, JointState state, JointRows rows, out Rows held, precise out Rows driven) {
    held = Rows(vec4(0.0), vec4(0.0));
    uint holding = joint.locked | joint.limited;
    held.linear = onlyRows(holding, vec4(alongAxes(rows.linear, state.held.linear.xyz).xyz, state.held.linear.w));
    held.angular = onlyRows(holding >> 4, state.held.angular);
    driven = Rows(onlyRows(joint.driven, state.driven.linear), onlyRows(joint.driven >> 4, state.driven.angular));
}

// What the rows' impulses give A: an impulse at the arm, and a pure torque.
Relative wrenchOf(JointRows rows, Rows held, Rows driven) {
    precise vec4 amounts = held.linear + driven.linear;
    precise vec4 amounts2 = held.angular + driven.angular;
    return Relative(sumOverAxes(rows.linear, amounts), sumOverAxes(rows.angular, amounts2));
}

Push jointPush(JointRows rows, Relative wrench, float weight) {
    precise Push result = Push(cross3(rows.armA, wrench.linear) + wrench.angular, 0.0, -wrench.linear, weight,
            cross3(wrench.linear, rows.armB) - wrench.angular, 0.0);
    return result;
}

bool isAsleep(uint body) { return body != NONE && readMotions(body).lookAhead < 0.0; }

// sleeps holds for a joint of a sleeping body. It keeps its impulses and its loads, and gives no push.
bool sleeps(Joint joint) { return isAsleep(joint.bodyA) || isAsleep(joint.bodyB); }

// The joints' pushes follow the manifolds'.
Push jointPushOf(uint i) { return readPushes(counters.manifolds + i); }

void storeJointPush(uint i, Push push) { writePushes(counters.manifolds + i, push); }

void setJointPush(uint i, Push push) { storeJointPush(i, roundedPush(push)); }
