package shapetest

import (
	"fmt"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// The closed forms meet the oracle in far more poses than other pairs do, and at any slenderness.
func TestCapsulesOfAnyLengthMeetTheOracle(t *testing.T) {
	for seed, kind := range []string{"sphere", "capsule", "box", "triangle", "plane"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			d := newDice(seed)
			for number := range 120 {
				radius, turn := d.between(0.02, 0.1), d.rotation()
				own := static(gpusim.Capsule{Radius: float32(radius), Height: float32(radius * []float64{0.01, 4, 400}[number%3])}).turned(turn)
				if number%2 == 0 { // parallel or square, within a hair
					turn = turn.Mul(d.squareRotation()).Mul(quat{W: 1, V: d.direction().Mul(float64(number%4) * 1e-4)}.Normalize())
				} else {
					turn = d.rotation()
				}
				other := static(d.shape(kind, 1)).turned(turn)
				own = own.at(d.direction().Mul(d.between(0.2, 2)))
				query := gpusim.Query{Shape: own.Shape, Position: own.Position, Rotation: own.Rotation}
				target, asked, held := other, solidOf(own), query
				if kind == "box" && number%5 == 0 { // with the capsule as A
					target, asked, held = own, solidOf(other), gpusim.Query{Shape: other.Shape, Rotation: other.Rotation}
				}
				hit := sure(worldOn(t, cpu(), target).Nearest(held))[0]
				name := fmt.Sprint("in pose ", number, ", the gap")
				near(t, name+" along the normal", gapAlong(solidOf(target), asked, widen(hit.Normal)), float64(hit.Distance), 3e-4)
				if widest, _ := d.gapBetween(solidOf(target), asked, widen(hit.Normal)); widest > -radius/2 {
					near(t, name, float64(hit.Distance), widest, 3e-4)
				}
			}
		})
	}
}

func TestCapsulesTouchAtTwoPointsOnlyIfTheyLieAlongEachOther(t *testing.T) {
	log := gpusim.Capsule{Radius: 0.25, Height: 2}
	for angle, want := range map[float64]int{0: 2, 0.002: 2, 0.3: 1, 1.57: 1} {
		upper := dynamic(log).turned(quat{W: 1, V: up.Mul(angle / 2)}.Normalize().Mul(onItsSide)).at(vec{0, 0.5, 0})
		w := worldOn(t, cpu(), static(log).turned(onItsSide), upper)
		w.Run(1)
		points := 0
		for _, gap := range manifoldsOf(w)[0].Gap.Array() {
			if gap < layout.AbsentGap {
				points++
				near(t, "a gap", float64(gap), 0, 1e-4)
			}
		}
		if points != want {
			t.Errorf("at an angle of %g there are %d points; want %d", angle, points, want)
		}
	}
}

// At these speeds both ends of the capsule are within a step of the ground.
func TestADeadCapsuleThatLandsOnEndStaysDown(t *testing.T) {
	for _, ground := range []body{floor, block(vec{-9, -1, -9}, vec{9, 0, 9}, false), block(vec{-9, -1, -9}, vec{9, 0, 9}, true)} {
		for _, speed := range []float64{100, 400} {
			for _, lean := range []float64{0, 0.01, 0.05} {
				w := worldOn(t, cpu(), ground).weightless()
				turn := quat{W: 1, V: vec{0, 0, lean / 2}}.Normalize()
				id := w.add(dynamic(gpusim.Capsule{Radius: 0.3, Height: 1.2}).at(vec{1, 0.9 + 2.3*speed/second, 2}).turned(turn).moving(vec{0, -speed, 0}))
				w.Run(4)
				below(t, fmt.Sprintf("at %g m/s and a lean of %g, the rebound's share", speed, lean), float64(w.state(id).Velocity.Y())/speed, 0.03)
			}
		}
	}
}
