// Code generated from internal/engine/kernels/characters_steering.go. DO NOT EDIT.
#include "characters/gaits.glsl"
#include "common/dynamics.glsl"

// steerCharacters starts each character's step at the velocity of its stride, as far as its locks allow.
void steerCharacters(uint i) {
    Stride stride = readStrides(i);
    Motion motion = readMotions(stride.body);
    precise Rates predicted = readPredictions(stride.body);
    uint locks = locksIfAny(stride.body);
    vec3 linear = unlocked(locks, stride.linear);
    vec3 angular = unlocked(locks >> 3, stride.angular);
    predicted.linear = predicted.linear + (linear - motion.linear);
    predicted.linear = snap(capped(predicted.linear, MAX_SPEED));
    motion.linear = linear;
    motion.angular = angular;
    predicted.angular = angular;
    writeMotions(stride.body, motion);
    writePredictions(stride.body, predicted);
}

// braceCharacters cancels the part of gravity that lies along the ground, once the step is sure to finish.
void braceCharacters(uint i) {
    Stride stride = readStrides(i);
    precise Input queued = readInputs(stride.body);
    queued.force = queued.force + stride.brace;
    queued.force = snap(within(queued.force, HUGE));
    writeInputs(stride.body, queued);
}

// keepGaits puts back what a character carries to the next step, after its loads have been cleared.
void keepGaits(uint i) {
    Stride stride = readStrides(i);
    writeInputs(stride.body, withGait(Input(vec3(0.0), 0u, vec3(0.0), 0.0, Pose(vec3(0.0), vec4(0.0))), stride.gait));
}
