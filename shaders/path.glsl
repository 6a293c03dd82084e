// Where a body's path through the step starts. It ends at the body's pose.
#include "math.glsl"

Path pathFrom(Pose start) { return Path(start.position, 0.0, start.rotation, NONE, NONE, NONE, 0u); }

// A path turns the way that its two quaternions say, so a target's sign must not count. A target that
// the speed cap put out of reach is jumped to, and sweeps nothing along.
Pose startToward(Pose start, Pose reached, Pose target) {
    precise float missed = greatest(abs(target.position - reached.position));
    precise float tolerance = MARGIN + greatest(abs(target.position)) * ROUNDING;
    precise Pose aligned = Pose(start.position, start.rotation * signOf(dot4(reached.rotation, target.rotation)));
    if (missed > tolerance) {
        return target;
    }
    return aligned;
}
