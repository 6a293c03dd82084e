// The first of the last step's touches that is not before the given key.
uint firstTouch(uint a, uint b, uint triangle) {
    uint low = 0u;
    uint high = params.oldTouches;
    while (low < high) {
        uint middle = (low + high) >> 1;
        Touch touch = readTouches(middle);
        if (touch.b < b || (touch.b == b && (touch.a < a || (touch.a == a && touch.triangle < triangle)))) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    return low;
}

// Which of two colliders the flags call a sensor, or NONE.
uint sensorOf(uint a, uint b, uint flags) { return (flags & FLAG_SENSOR_A) != 0u ? a : (flags & FLAG_SENSOR_B) != 0u ? b : NONE; }
