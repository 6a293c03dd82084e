void seedIslands(uint i) {
    labels[i] = i;
    alarms[i] = 0u;
}
