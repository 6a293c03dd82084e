float rowOf(Rows rows, int r) { return r < 4 ? rows.linear[r & 3] : rows.angular[r & 3]; }

bool hasRow(uint mask, int r) { return (mask & (1u << r)) != 0u; }
