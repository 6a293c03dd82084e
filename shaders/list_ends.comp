// Runs before list_events, which replaces the old touches.

void listEnds(uint i) {
    uint mark = 2u * counters.manifolds + i;
    uint before = mark == 0u ? 0u : marks[mark - 1u];
    if (marks[mark] != before) {
        Touch touch = readTouches(i);
        writeEvents(before - counters.touches, Event(touch.couple, vec3(0.0), 0.0, vec3(0.0), REPORT_END | touch.sensors));
    }
}
