// A body's path as steady motion, over a time that runs from 0 to 1.
#include "math.glsl"

struct Course {
    vec3 position, travel;
    vec4 rotation;
    vec3 spin; // the axis times the angle, which is less than a full turn
};

Course courseBetween(vec3 position, vec4 rotation, Pose end) {
    precise Course c = Course(position, end.position - position, rotation, vec3(0.0));
    if (rotation != end.rotation) {
        vec4 turn = compose(end.rotation, conjugate(rotation));
        float sine = length3(turn.xyz);
        precise float angle = 4.0 * arcTangent(sine * inverseOf(1.0 + abs(turn.w)));
        if (snap(turn.w) < 0.0) {
            angle = FULL_TURN - angle;
        }
        c.spin = snap(turn.xyz * (angle * inverseOf(max(sine, TINY))));
    }
    return c;
}

Course courseOf(uint body) {
    Path path = readPaths(body);
    return courseBetween(path.position, path.rotation, readPoses(body));
}

// Taylor's series for the sine of an eighth of the angle, which is then doubled twice.
vec4 rotationAt(Course c, float time) {
    if (c.spin == vec3(0.0) || time == 0.0) {
        return c.rotation;
    }
    precise vec3 eighth = snap(c.spin * (0.125 * time));
    precise float s = 0.5 * dot3(eighth, eighth);
    precise float series = 1.0 - ((0.5 * s) * FIFTH) * (1.0 - (s * SEVENTH) * THIRD);
    precise vec3 sine = eighth * (1.0 - (s * THIRD) * series);
    precise vec4 turn = vec4(sine, root(1.0 - dot3(sine, sine)));
    turn = compose(turn, turn);
    turn = compose(compose(turn, turn), c.rotation);
    turn = snap(turn * inverseRoot(dot4(turn, turn)));
    return turn;
}

// The part that is left from a time on.
Course restOf(Course c, float time) {
    precise float left = 1.0 - time;
    precise Course rest = Course(c.position + c.travel * time, c.travel * left, rotationAt(c, time), c.spin * left);
    return rest;
}
