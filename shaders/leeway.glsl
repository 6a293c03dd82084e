// Under Gauss–Seidel a constraint has a body to itself, unless that has too many to colour.

uint linkCount(uint body) { return linkStarts[body + 1u] - linkStarts[body]; }

bool isExclusive(uint body) { return body != NONE && linkCount(body) > 0u && linkCount(body) <= MOST_COLOURED; }

Leeway splitBy(uint index, float split) {
    Body body = readBodies(index);
    precise Leeway leeway = Leeway(body.inverseInertia * split, body.inverseMass * split);
    return leeway;
}

Leeway sweptLeeway(uint body) { return splitBy(body, isExclusive(body) ? 1.0 : float(linkCount(body))); }
