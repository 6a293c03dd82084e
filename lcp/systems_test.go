package lcp

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"
)

var (
	inf                 = math.Inf(1)
	unitX, unitY, unitZ = mgl64.Vec3{1, 0, 0}, mgl64.Vec3{0, 1, 0}, mgl64.Vec3{0, 0, 1}
)

// fall is the speed that gravity adds in one step.
const fall = 9.81 / 60

// system is a boxed problem under construction.
type system struct {
	bodies  []Mass
	centres []mgl64.Vec3
	rows    []Row
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

func randomVector(rng *rand.Rand) mgl64.Vec3 {
	return mgl64.Vec3{rng.NormFloat64(), rng.NormFloat64(), rng.NormFloat64()}
}

func cube(mass float64) Mass {
	return Mass{InverseMass: 1 / mass, InverseInertia: mgl64.Ident3().Mul(6 / mass)}
}

// randomMass is up to ratio times heavier than 1 kg, with a tilted inertia.
func randomMass(rng *rand.Rand, ratio float64) Mass {
	inverse := math.Pow(ratio, -rng.Float64())
	turn := mgl64.QuatRotate(rng.Float64()*6, randomVector(rng).Normalize()).Mat4().Mat3()
	moments := mgl64.Diag3(mgl64.Vec3{1 + 5*rng.Float64(), 1 + 5*rng.Float64(), 1 + 5*rng.Float64()})
	return Mass{inverse, turn.Mul3(moments).Mul3(turn.Transpose()).Mul(inverse)}
}

func (s *system) addBody(mass Mass, centre mgl64.Vec3) int {
	s.bodies, s.centres = append(s.bodies, mass), append(s.centres, centre)
	return len(s.bodies) - 1
}

// addRow joins a, which may be the world, to b at a point. Every body is falling.
func (s *system) addRow(a, b int, point, axis mgl64.Vec3, low, high float64) {
	row := Row{A: a, B: b, LinearB: axis, AngularB: point.Sub(s.centres[b]).Cross(axis), Low: low, High: high}
	if a == World {
		row.Bias = -fall * axis.Y()
	} else {
		row.LinearA, row.AngularA = axis.Mul(-1), axis.Cross(point.Sub(s.centres[a]))
	}
	s.rows = append(s.rows, row)
}

// addFace rests b on a with four points between left and right, each with two rows of friction.
func (s *system) addFace(a, b int, left, right, friction float64) {
	for _, x := range []float64{left, right} {
		for _, z := range []float64{-0.5, 0.5} {
			point := mgl64.Vec3{x, s.centres[b].Y() - 0.5, z}
			s.addRow(a, b, point, unitY, 0, inf)
			s.addRow(a, b, point, unitX, -friction, friction)
			s.addRow(a, b, point, unitZ, -friction, friction)
		}
	}
}

// shake adds noise to the biases, which redundant rows then disagree about.
func (s *system) shake(rng *rand.Rand, size float64) {
	for i := range s.rows {
		s.rows[i].Bias += size * rng.NormFloat64()
	}
}

// column is a stack of unit cubes of 1 kg, but for the top one.
func column(height int, topMass float64) *system {
	s := new(system)
	for i := range height {
		s.addBody(cube(1), mgl64.Vec3{0, float64(i) + 0.5, 0})
		s.addFace(i-1, i, -0.5, 0.5, topMass*fall/8)
	}
	s.bodies[height-1] = cube(topMass)
	return s
}

// pyramid is a wall of unit cubes, each on two others, cut off at a number of rows.
func pyramid(rows int) *system {
	s := new(system)
	base := int(math.Ceil(math.Sqrt(float64(rows) / 12)))
	for level := range base {
		width := base - level
		friction := fall * float64(width) / 32
		for i := 0; i < width && len(s.rows) < rows; i++ {
			x := float64(i) + float64(level)/2
			b := s.addBody(cube(1), mgl64.Vec3{x, float64(level) + 0.5, 0})
			if level == 0 {
				s.addFace(World, b, x-0.5, x+0.5, 2*friction)
			} else {
				s.addFace(b-width-1, b, x-0.5, x, friction)
				s.addFace(b-width, b, x, x+0.5, friction)
			}
		}
	}
	s.rows = s.rows[:rows]
	return s
}

// chain is a slanting line of ball joints with a load of 10,000 links at its end.
func chain(rows int) *system {
	s := new(system)
	link := mgl64.Vec3{0.6, -0.8, 0}
	for i := 0; len(s.rows) < rows; i++ {
		s.addBody(cube(1), link.Mul(float64(i)+0.5))
		for _, axis := range []mgl64.Vec3{unitX, unitY, unitZ} {
			s.addRow(i-1, i, link.Mul(float64(i)), axis, -inf, inf)
		}
	}
	s.bodies[len(s.bodies)-1] = cube(1e4)
	s.rows = s.rows[:rows]
	return s
}

// heap is a lattice of balls that touch on all sides, the graph that fills a factor most.
func heap(rows int) *system {
	s := new(system)
	side := int(math.Ceil(math.Cbrt(float64(rows) / 8)))
	axes := []mgl64.Vec3{unitX, unitZ, unitY}
	for b := 0; len(s.rows) < rows; b++ {
		cell := [3]int{b % side, b / side % side, b / side / side}
		s.addBody(cube(1), mgl64.Vec3{float64(cell[0]), float64(cell[2]), float64(cell[1])})
		for k, stride := range []int{1, side, side * side} {
			if cell[k] == 0 && axes[k] != unitY {
				continue
			}
			a, point := max(b-stride, World), s.centres[b].Sub(axes[k].Mul(0.5))
			s.addRow(a, b, point, axes[k], 0, inf)
			s.addRow(a, b, point, axes[(k+1)%3], -fall/4, fall/4)
			s.addRow(a, b, point, axes[(k+2)%3], -fall/4, fall/4)
		}
	}
	s.rows = s.rows[:rows]
	return s
}

// randomSystem has every kind of bound, repeated rows and static bodies. It has a solution, as its
// biases let one random motion satisfy the rows that could otherwise push without end.
func randomSystem(rng *rand.Rand, bodies, rows int, ratio float64) *system {
	s := new(system)
	causes := make([]float64, rows)
	for i := range bodies {
		s.addBody(randomMass(rng, ratio), randomVector(rng))
		if i > 0 && rng.IntN(8) == 0 {
			s.bodies[i] = Mass{}
		}
	}
	for i := range rows {
		b := rng.IntN(bodies)
		a := (b+2+rng.IntN(bodies))%(bodies+1) - 1
		x := rng.NormFloat64()
		bounds := [][2]float64{{0, inf}, {0, inf}, {-inf, inf}, {-inf, x}, {-x * x, x * x}, {x, x + 1}, {x, x}}[rng.IntN(7)]
		s.addRow(a, b, randomVector(rng), randomVector(rng).Normalize(), bounds[0], bounds[1])
		if i > 0 && rng.IntN(4) == 0 {
			s.rows[i] = s.rows[rng.IntN(i)]
		}
		s.rows[i].Bias, s.rows[i].Compliance = 0, 0
		causes[i] = rng.NormFloat64()
	}
	for i, w := range s.velocities(causes) {
		row, slack := &s.rows[i], float64(rng.IntN(2))*rng.Float64()
		row.Bias = -w
		if row.Low > -inf {
			row.Bias += slack
		}
		if row.High < inf {
			row.Bias -= rng.Float64()
		}
		if rng.IntN(8) == 0 {
			row.Compliance = rng.Float64()
		}
	}
	return s
}
