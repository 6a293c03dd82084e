// Takes each wheel from its collider's place down its strut, steers it and rolls it.
#include "look.glsl"
#include "turns.glsl"

const vec3 RUBBER = vec3(0.2, 0.2, 0.22);

void main() {
    uint i = threadIndex();
    if (i >= THREADS) {
        return;
    }
    Wheel wheel = readWheels(i);
    WheelState state = readWheelStates(i);
    Instance instance = readDressed(wheel.collider);
    float steer = 0.5 * atan(state.steerSlope), roll = 0.5 * state.angle;
    instance.centre -= turned(instance.rotation, vec3(0.0, 0.0, state.drop));
    instance.rotation = product(instance.rotation, product(vec4(0.0, 0.0, sin(steer), cos(steer)), vec4(0.0, sin(roll), 0.0, cos(roll))));
    instance.look = packLook(marked(RUBBER, instance.look), instance.look & 0xff000000u);
    writeDressed(wheel.collider, instance);
}
