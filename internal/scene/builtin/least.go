package builtin

// MaxSize is the largest size that the scene can have, or 0 if it takes none.
func (r Recipe) MaxSize() int { return r.maxSize }

// Least says how large a scene is at least, without building it at that size.
// The triangles are those of meshes that grow with it.
func (r Recipe) Least(size int) (bodies, triangles int) {
	smallest := min(size, 1)
	bodies = len(r.Build(smallest).Bodies) + r.bodiesFor(size) - r.bodiesFor(smallest)
	if r.Name == "cups" {
		return bodies, cupTriangles * size
	}
	side := 0
	switch r.Name {
	case "terrain":
		side = gridSide(5*size, 1)
	case "crowd":
		side = 2*gridSide(size, 1) + 6
	case "traffic":
		side = trafficSide(size) - 1
	case "quarry":
		side = 2*gridSide(size, 1) + 8
	case "rocks":
		side = 2 * gridSide(size, 3)
	}
	return bodies, 2 * side * side
}

// bodiesFor counts the bodies that the size asks for.
func (r Recipe) bodiesFor(size int) int {
	switch r.Name {
	case "ratio", "chain", "fountain":
		return 0
	case "cups":
		return 4 * size
	case "pyramid":
		return size * (size + 1) / 2
	case "car":
		return 7 * size
	case "net":
		return size * size
	case "clockwork":
		return clockworkBodies * size
	case "rovers":
		return roverBodies * size
	case "quadrupeds":
		return quadrupedBodies * size
	case "ragdolls":
		return len(dollLimbs()) * size
	}
	return size
}
