package crosstest

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
)

type (
	object = map[string]any
	vec    = [3]float64
)

// A scene is of one of these kinds, each of which also has the features of those before it.
type kind int

const (
	passive kind = iota // nothing does work on it
	driven              // motors, fields and inputs that a batch takes
	lone                // what a batch refuses
)

func (k kind) String() string { return [...]string{"passive", "driven", "lone"}[k] }

const (
	steps     = 120
	lastInput = 50
	// Inputs that need a body as it was made come before this step.
	firstChange = 10

	// Bodies start in the cells of a tower of 3 × 3, so that they overlap nothing, and land on each other.
	cellSize  = 1.3
	arenaSize = 6.0
)

// generator builds a scene file.
type generator struct {
	*rand.Rand
	kind                                    kind
	exact                                   bool // the solver
	settings                                object
	bodies, joints, fields, inputs, ignored []any
	cells                                   []vec
	links                                   []string
	special                                 []specimen
	loose                                   []string // dynamic bodies that no joint holds, and that no input has claimed
}

// specimen is a body with a feature, which addChanges crosses with others.
type specimen struct {
	name    string
	refuses []string // keys
}

func (g *generator) offer(name string, refuses ...string) string {
	g.special = append(g.special, specimen{name, refuses})
	return name
}

func randomScene(seed uint64, k kind, exact bool) ([]byte, error) {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), kind: k, exact: exact}
	for i := range 63 {
		g.cells = append(g.cells, vec{cellSize * float64(i%3-1), 1.2 + cellSize*float64(i/9), cellSize * float64(i/3%3-1)})
	}
	const low = 45 // the rest are for the features that need many
	g.Shuffle(low, func(i, j int) { g.cells[i], g.cells[j] = g.cells[j], g.cells[i] })
	for _, f := range features {
		if f.kind <= k {
			f.add(g)
		}
	}
	file := object{"settings": g.settings}
	for key, list := range map[string][]any{"bodies": g.bodies, "joints": g.joints, "fields": g.fields, "inputs": g.inputs, "ignore": g.ignored} {
		if list != nil {
			file[key] = list
		}
	}
	return json.MarshalIndent(file, "", " ")
}

func oneOf[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) chance(oneIn int) bool { return g.IntN(oneIn) == 0 }

// between has three decimals, so that a scene which fails can be read.
func (g *generator) between(low, high float64) float64 {
	return math.Round(1000*(low+(high-low)*g.Float64())) / 1000
}

func (g *generator) vector(reach float64) vec {
	return vec{g.between(-reach, reach), g.between(-reach, reach), g.between(-reach, reach)}
}

func (g *generator) rotation() [4]float64 {
	v := g.vector(1)
	return [4]float64{v[0], v[1], v[2], g.between(0.1, 1)}
}

func plus(a, b vec) vec { return vec{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }

func with(base object, more ...object) object {
	all := maps.Clone(base)
	for _, keys := range more {
		maps.Copy(all, keys)
	}
	return all
}

func box(x, y, z float64) object { return object{"type": "box", "size": vec{x, y, z}} }

func sphere(radius float64) object { return object{"type": "sphere", "radius": radius} }

// convex reaches at most so far from its origin.
func (g *generator) convex(reach float64) object {
	size := func() float64 { return g.between(0.4*reach, 0.57*reach) }
	var points []vec
	for _, corner := range []vec{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}} {
		points = append(points, vec{corner[0] * size(), corner[1] * size(), corner[2] * size()}, g.vector(0.57*reach))
	}
	return oneOf(g,
		sphere(size()), box(2*size(), 2*size(), 2*size()), object{"type": "hull", "points": points},
		object{"type": "capsule", "radius": size(), "height": size()},
		object{"type": "capsule", "radius": size(), "height": size(), "radius_top": size() / 2},
		object{"type": "cylinder", "radius": size(), "height": 2 * size()},
		object{"type": "cylinder", "radius": size(), "height": 2 * size(), "radius_top": 0},
	)
}

func (g *generator) material() object {
	return object{
		"friction": oneOf(g, 0, 0.3, 0.5, 1), "restitution": oneOf(g, 0, 0, 0.3, 0.7),
		"friction_combine": oneOf(g, "average", "minimum", "geometric", "maximum", "multiply"), "restitution_combine": oneOf(g, "average", "minimum", "maximum"),
	}
}

func (g *generator) cell() (centre vec) {
	centre, g.cells = g.cells[0], g.cells[1:]
	return centre
}

// add returns the body's name.
func (g *generator) add(body ...object) string {
	name := fmt.Sprint("body ", len(g.bodies))
	g.bodies = append(g.bodies, with(object{"name": name}, body...))
	return name
}

// drop adds a dynamic body in a cell of its own, with some keys beyond or in place of the usual.
func (g *generator) drop(keys object) string {
	return g.add(g.material(), object{
		"shape": g.convex(0.55), "position": g.cell(), "rotation": g.rotation(), "mass": g.between(0.5, 10),
		"velocity": g.vector(2), "angular_velocity": g.vector(4), "watched": g.chance(2),
	}, g.trait(), keys)
}

// trait is now and then a passive feature that any dropped body may have beside its own.
func (g *generator) trait() object {
	if !g.chance(4) {
		return nil
	}
	return oneOf(g,
		object{"bullet": true}, object{"one_way": plus(g.vector(1), vec{0, 1.5, 0})}, object{"locks": []string{"rotation_y"}},
		object{"center_of_mass": g.vector(0.05)}, object{"rolling_friction": 0.2, "spinning_friction": 0.1},
		object{"inertia": vec{0.1, 0.15, 0.2}, "inertia_axes": g.rotation()},
	)
}

// claim gives an input a loose body of its own.
func (g *generator) claim() (name string) {
	i := g.IntN(len(g.loose))
	name, g.loose[i] = g.loose[i], g.loose[0]
	g.loose = g.loose[1:]
	return name
}

// join returns the joint's name.
func (g *generator) join(joint ...object) string {
	name := fmt.Sprint("joint ", len(g.joints))
	g.joints = append(g.joints, with(object{"name": name}, joint...))
	return name
}

// input acts at a random step, unless it names one.
func (g *generator) input(keys object) {
	g.inputs = append(g.inputs, with(object{"step": g.IntN(lastInput)}, keys))
}
