package physicstest

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/length"
)

var drops = length.Count("drops", 60, 600, "how many random heaps TestDroppedShapesGainNoEnergy tries")

// solid fits in a ball of this diameter. Its mass is off centre by up to half of its least half width.
func (d dice) solid(t *testing.T, size float64) body {
	edges := vec{d.between(0.2, 0.55), d.between(0.2, 0.55), d.between(0.2, 0.55)}.Mul(size)
	least := min(edges[0], edges[1], edges[2])
	var b body
	switch d.IntN(5) {
	case 0:
		b = ball(edges[0] / 2)
	case 1:
		b = box(edges.Elem())
	case 2:
		b = capsule(least/2, edges[1]/2)
	case 3:
		b = cylinder(edges[0]/2, edges[1])
	default:
		var corners []mgl32.Vec3
		for range 6 {
			corner := times(d.direction(), edges)
			corners = append(corners, narrow(corner.Mul(0.8)), narrow(corner.Mul(-0.8)))
		}
		hull, err := gpusim.NewHull(corners)
		must(t, err)
		b, least = body{gpusim.DefaultBody(hull)}, least/4
	}
	b.Mass, b.Density = 0, float32(d.magnitude(500, 5000))
	return b.offCentre(d.direction().Mul(d.between(0, least/4))).turned(d.rotation()).rough(d.between(0, 1))
}

// Edges are from 5 mm to 50 m long. A contact is a spring, which gives back a little of what an impact has put into it.
func TestDroppedShapesGainNoEnergy(t *testing.T) {
	t.Parallel()
	var worst float64
	for seed := range *drops {
		d := newDice(seed)
		scale := d.magnitude(25*mm, 25)
		w := steppingBy(t, min(timestep, 0.6*math.Sqrt(0.04*scale/gravity)), down)
		w.add(plane())
		var height float64
		for range 6 {
			size := scale * d.magnitude(1, 4)
			b := d.solid(t, size).at(d.between(-0.2, 0.2)*scale, height+size/2, d.between(-0.2, 0.2)*scale)
			w.add(b.bouncy(float64(d.IntN(2)) * d.between(0, 0.8)))
			height += size
		}
		start := w.vitals().Energy()
		lowest, gain := start, 0.0
		w.Run(6*second, func() {
			energy := w.vitals().Energy()
			lowest, gain = min(lowest, energy), max(gain, (energy-lowest)/start)
			if energy > 1.0001*start {
				t.Fatalf("seed %d, of %.3g m: step %d has %.5g times the first energy", seed, scale, w.StepNumber(), energy/start)
			}
		})
		if gain > 0.06 {
			t.Errorf("seed %d, of %.3g m: it wins back %.3g of its first energy", seed, scale, gain)
		}
		worst = max(worst, gain)
	}
	t.Logf("the most that a heap wins back is %.3g of its first energy", worst)
}
