#include "math.glsl"

float combined(float a, float b, uint ruleA, uint ruleB, uint byDefault) {
    uint rule = min(ruleA & 0xffu, ruleB & 0xffu);
    if (rule == COMBINE_DEFAULT) {
        rule = byDefault;
    }
    precise float value = a * b;
    if (rule == COMBINE_AVERAGE) {
        value = 0.5 * (a + b);
    } else if (rule == COMBINE_MINIMUM) {
        value = min(a, b);
    } else if (rule == COMBINE_MAXIMUM) {
        value = max(a, b);
    } else if (rule == COMBINE_GEOMETRIC) {
        value = root(value);
    }
    return value;
}
