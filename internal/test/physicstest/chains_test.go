package physicstest

import (
	"fmt"
	"math"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/length"
)

var levelChain, hangingChain = vec{1, 0, 0}, vec{0, -1, 0}

// addChain joins 20 links and then a cube to the origin, and returns the cube.
func (w world) addChain(along vec, load float64) (end gpusim.BodyID) {
	for i := range 21 {
		link := box(0.2+0.8*math.Abs(along.X()), 0.2+0.8*math.Abs(along.Y()), 0.2)
		if i == 20 {
			link = cube().weighing(load)
		}
		id := w.add(link.at(along.Mul(float64(i) + 0.5).Elem()).ghostly())
		w.join(gpusim.BallJoint(id, end, narrow(along.Mul(float64(i)))))
		end = id
	}
	return end
}

// worstStretch is the greatest sum of all the joints' gaps in so many steps.
func (w world) worstStretch(steps int) (worst float64) {
	w.Run(steps, func() {
		states, err := w.JointStates(w.JointIDs())
		must(w.T, err)
		var sum float64
		for _, state := range states {
			sum += float64(state.Distance)
		}
		worst = max(worst, sum)
	})
	return worst
}

func TestChainsStretchLittle(t *testing.T) {
	underEach(t, allSolvers, func(t *testing.T, solver gpusim.Solver) {
		for _, row := range []struct{ load, hanging, swinging float64 }{{1, 0.1 * mm, 20 * mm}, {100, 0.2 * mm, 30 * mm}} {
			if solver == gpusim.Exact {
				row.swinging = 50 * mm
			}
			w := inAir(t).under(solver)
			w.addChain(hangingChain, row.load)
			w.Run(9 * second)
			below(t, fmt.Sprintf("the stretch under %g kg, hanging", row.load), w.worstStretch(second), row.hanging)

			w = inAir(t).under(solver)
			w.addChain(levelChain, row.load)
			below(t, fmt.Sprintf("the stretch under %g kg, swinging", row.load), w.worstStretch(10*second), row.swinging)
		}
	})
}

func TestKickedChainGainsNoEnergy(t *testing.T) {
	underEach(t, allSolvers, func(t *testing.T, solver gpusim.Solver) {
		w := inAir(t).under(solver)
		must(t, w.SetVelocity(w.addChain(levelChain, 1), narrow(vec{0, 0, 10})))
		start, gain := w.energy(), math.Inf(-1)
		for range length.Pick(100, 600) {
			w.Run(second / 10)
			gain = max(gain, w.energy()-start)
		}
		below(t, "the greatest gain, in joules", gain, 0)
	})
}

func TestSpinningJointKeepsItsMomenta(t *testing.T) {
	underEach(t, allSolvers, func(t *testing.T, solver gpusim.Solver) {
		w, spin := inSpace(t).under(solver), vec{0, 0, 10}
		a := w.add(cube().at(-0.5, 0, 0).moving(vec{0, -5, 1}).spinning(spin))
		b := w.add(cube().at(0.5, 0, 0).moving(vec{0, 5, 1}).spinning(spin))
		w.join(gpusim.FixedJoint(a, b, narrow(vec{})))
		energy, peak := w.energy(), 0.0
		linear, angular := w.momenta()
		w.Run(10*second, func() { peak = max(peak, w.energy()) })
		linearNow, angularNow := w.momenta()
		below(t, "the greatest share of the first energy", peak/energy, 1.0001)
		nearVec(t, "the momentum", linearNow, linear, 0.01*linear.Len())
		nearVec(t, "the angular momentum", angularNow, angular, 0.01*angular.Len())
	})
}
