package live

import (
	"cmp"
	"slices"

	"github.com/gpusim/gpusim"
)

// checksPerFrame is how many bodies each frame checks for a new shape or type. A larger world is
// checked in turns, which keeps the cost of a frame down.
const checksPerFrame = 512

// member is what a client is told about a body once, and not in each frame.
type member struct {
	bodyID                      int
	shape                       gpusim.Shape
	environment, sensor         bool
	mass, restitution, friction float32

	id gpusim.BodyID
}

func memberOf(p *gpusim.Properties) member {
	m := member{
		bodyID: int(p.UserData), shape: p.Shape, environment: p.Type == gpusim.Static, sensor: p.Sensor,
		mass: p.Mass, restitution: p.Restitution, friction: p.Friction,
	}
	if p.Density > 0 {
		m.mass = 0
	}
	return m
}

func (m *member) looksLike(other *member) bool {
	return m.bodyID == other.bodyID && m.environment == other.environment && m.sensor == other.sensor && m.shape == other.shape
}

// role is "inertial", "environment" or, for the environment body with id 0, "ground".
func (m *member) role() string { return [...]string{"inertial", "environment", "ground"}[m.rank()] }

func (m *member) rank() int {
	switch {
	case !m.environment:
		return 0
	case m.bodyID != 0:
		return 1
	}
	return 2
}

// roster lists a world's bodies in the order of its frames. It follows a scene whose inputs add,
// remove and change them.
type roster struct {
	members []member
	ids     []gpusim.BodyID // of members; nil until a world is read
	byIndex []gpusim.BodyID // as the world listed them
	turn    int             // the member to check next
}

func newRoster(bodies []gpusim.BodyDef) *roster {
	r := &roster{members: make([]member, len(bodies))}
	for i := range bodies {
		r.members[i] = memberOf(&bodies[i].Properties)
	}
	sortForFrames(r.members)
	return r
}

func sortForFrames(members []member) {
	slices.SortFunc(members, func(a, b member) int { return cmp.Or(a.rank()-b.rank(), a.bodyID-b.bodyID) })
}

// follow brings the roster up to date, and reports whether the client must be told.
func (r *roster) follow(world *gpusim.World) (changed bool, err error) {
	byIndex := world.BodyIDs()
	if slices.Equal(byIndex, r.byIndex) {
		if stale, err := r.checkSome(world); err != nil || !stale {
			return false, err
		}
	}
	members := make([]member, len(byIndex))
	for i, id := range byIndex {
		if members[i], err = readMember(world, id); err != nil {
			return false, err
		}
	}
	sortForFrames(members)
	changed = !slices.EqualFunc(members, r.members, func(a, b member) bool { return a.looksLike(&b) })
	r.members, r.byIndex, r.ids, r.turn = members, byIndex, make([]gpusim.BodyID, len(members)), 0
	for i := range members {
		r.ids[i] = members[i].id
	}
	return changed, nil
}

func (r *roster) checkSome(world *gpusim.World) (stale bool, err error) {
	for range min(len(r.members), checksPerFrame) {
		known := &r.members[r.turn]
		r.turn = (r.turn + 1) % len(r.members)
		if now, err := readMember(world, known.id); err != nil || !now.looksLike(known) {
			return true, err
		}
	}
	return false, nil
}

func readMember(world *gpusim.World, id gpusim.BodyID) (member, error) {
	properties, err := world.Properties(id)
	m := memberOf(&properties)
	m.id = id
	return m, err
}
