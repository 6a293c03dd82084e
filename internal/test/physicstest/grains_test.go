package physicstest

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/scene/builtin"
	"github.com/gpusim/gpusim/internal/test/length"
)

// docs/accuracy.md names the published results.

const grain = float64(builtin.Grain)

func (w world) changeAll(edit func(*gpusim.Properties)) {
	for _, id := range w.BodyIDs() {
		w.Change(id, edit)
	}
}

type sphere struct {
	centre vec
	radius float64
}

func (w world) spheres() (list []sphere) {
	ids := w.BodyIDs()
	for i, s := range w.states(ids...) {
		p, err := w.Properties(ids[i])
		must(w.T, err)
		if shape, ok := p.Shape.(gpusim.Sphere); ok {
			list = append(list, sphere{s.x, float64(shape.Radius)})
		}
	}
	return list
}

// packingOf is the share of an upright cylinder that spheres fill, by sampling.
func packingOf(spheres []sphere, radius, low, high float64) float64 {
	const samples = 40_000
	slices.SortFunc(spheres, func(a, b sphere) int { return int(math.Copysign(1, a.centre.Y()-b.centre.Y())) })
	d, first, inside := newDice(1), 0, 0.0
	for i := range samples {
		r, angle := radius*math.Sqrt(d.Float64()), d.between(0, 2*math.Pi)
		point := vec{r * math.Cos(angle), low + (high-low)*float64(i)/samples, r * math.Sin(angle)}
		for spheres[first].centre.Y() < point.Y()-1.3*spheres[first].radius {
			first++
		}
		for _, s := range spheres[first:] {
			if s.centre.Y() > point.Y()+1.3*s.radius {
				break
			} else if s.centre.Sub(point).LenSqr() < s.radius*s.radius {
				inside++
				break
			}
		}
	}
	return inside / samples
}

// filledHopper lets the grains settle, and returns their packing away from the walls.
func filledHopper(t *testing.T, count int, friction float32) (w world, packing float64) {
	w = sceneOn(t, cpu(), fmt.Sprint("hopper:", count))
	w.changeAll(func(p *gpusim.Properties) { p.Friction = friction })
	w.Run(builtin.PlugStep)
	bin, _ := builtin.HopperSizes(count)
	floor := 2 * float64(bin)
	return w, packingOf(w.spheres(), float64(bin)/2-2*grain, floor+2*grain, floor+0.8*float64(bin))
}

func TestSmoothGrainsPackClosely(t *testing.T) {
	t.Parallel()
	_, packing := filledHopper(t, 2000, 0)
	near(t, "the packing", packing, 0.64, 0.01)
}

// Beverloo's law is W = 0.58·ρ·√g·(D − 1.5·d)^2.5, where ρ is the bulk density.
func TestHopperFollowsBeverloosLaw(t *testing.T) {
	t.Parallel()
	const count, start, steps = 4000, 60, 240
	w, packing := filledHopper(t, count, 0.3)
	near(t, "the packing", packing, 0.593, 0.01)
	bin, outlet := builtin.HopperSizes(count)
	fallen := func() (volume float64) {
		for _, s := range w.spheres() {
			if s.centre.Y() < 2*float64(bin) {
				volume += 4 * math.Pi / 3 * s.radius * s.radius * s.radius
			}
		}
		return volume
	}
	must(t, w.RemoveBody(w.last()))
	w.Run(start)
	before := fallen()
	w.Run(steps)
	rate := (fallen() - before) / (steps * float64(w.Settings().Timestep))
	near(t, "the flow over Beverloo's", rate/(0.58*packing*math.Sqrt(gravity)*math.Pow(float64(outlet)-1.5*grain, 2.5)), 1, 0.15)
}

// Half of a cone lies within half its radius of the axis, and its mean height is a quarter of the whole.
func angleOfRepose(spheres []sphere) float64 {
	var height float64
	var radii []float64
	for _, s := range spheres {
		height, radii = height+s.centre.Y()/float64(len(spheres)), append(radii, level(s.centre).Len())
	}
	slices.Sort(radii)
	return math.Atan(2*height/radii[len(radii)/2]) * 180 / math.Pi
}

func TestRollingFrictionSteepensAHeap(t *testing.T) {
	t.Parallel()
	var last float64
	for _, rolling := range length.Pick([]float32{0.02, 0.5}, []float32{0.02, 0.1, 0.5}) {
		w := sceneOn(t, cpu(), "heap:600")
		w.changeAll(func(p *gpusim.Properties) { p.RollingFriction, p.SpinningFriction = rolling, rolling })
		w.Run(600)
		angle := angleOfRepose(w.spheres())
		above(t, fmt.Sprint("the angle of repose at ", rolling), angle, last+1)
		last = angle
	}
}

func TestSandBehavesAndCostsAsBouldersDo(t *testing.T) {
	t.Parallel()
	pour := func(diameter, timestep float64) (packing, pairs, manifolds float64) {
		w, d := steppingBy(t, timestep, down), newDice(1)
		w.add(plane())
		for _, side := range []vec{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}} {
			w.add(box(8*diameter, 40*diameter, 8*diameter).at(side.Mul(7.5 * diameter).Elem()).static())
		}
		for i := range 500 {
			cell := vec{float64(i%5) - 2, float64(i/25) + 0.6, float64(i/5%5) - 2}.Mul(1.25).Add(d.vector(0.12))
			w.add(ball(diameter / 2).at(cell.Mul(diameter).Elem()).moving(d.vector(diameter / timestep / 60)))
		}
		w.Run(4*second, func() {
			pairs, manifolds = pairs+float64(w.Stats().Pairs), manifolds+float64(w.Stats().Manifolds)
		})
		return packingOf(w.spheres(), 3.5*diameter, 0, 8*diameter), pairs, manifolds
	}
	packing, pairs, manifolds := pour(0.5, timestep)
	sandPacking, sandPairs, sandManifolds := pour(5*mm, timestep/10)
	near(t, "the sand's packing", sandPacking, packing, 0.01)
	near(t, "its share of the pairs", sandPairs/pairs, 1, 0.1)
	near(t, "its share of the manifolds", sandManifolds/manifolds, 1, 0.1)
}
