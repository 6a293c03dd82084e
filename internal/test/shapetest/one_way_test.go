package shapetest

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

func (b body) oneWay(side vec) body { b.OneWay = narrow(side); return b }

// shelves have their tops at y = 0, and stop what comes from above.
func shelves() map[string]body {
	return map[string]body{
		"box":         block(vec{-9, -0.05, -9}, vec{9, 0, 9}, false).oneWay(up),
		"heightfield": static(flatField(41, 0.5)).oneWay(up.Mul(7)),
		"upturned":    block(vec{-9, -0.05, -9}, vec{9, 0, 9}, false).turned(quat{V: vec{1, 0, 0}}).oneWay(up.Mul(-1)),
	}
}

// travellers reach 0.25 m below their centres.
var travellers = []gpusim.Shape{
	gpusim.Sphere{Radius: 0.25}, gpusim.Box{Size: narrow(vec{0.5, 0.5, 0.5})}, gpusim.Capsule{Radius: 0.1, Height: 0.3}, gpusim.Cylinder{Radius: 0.3, Height: 0.5},
}

func TestAOneWayShelfStopsOnlyWhatClearsIt(t *testing.T) {
	const g = 9.81
	for name, shelf := range shelves() {
		for _, shape := range travellers {
			for _, apex := range []float64{-0.1, 0.1, 0.23, 0.3, 5} { // of its centre
				what, speed := fmt.Sprintf("a %T that rises to %g through a %s", shape, apex, name), math.Sqrt(2*g*(apex+1))
				w := worldOn(t, cpu(), shelf)
				def := dynamic(shape).at(vec{0.1, -1, 0.2}).moving(vec{0.3, speed, 0})
				def.Locks = gpusim.LockRotation
				id := w.add(def)
				w.Run(int(speed / g * second))
				time := float64(w.StepNumber()) / second
				near(t, "the height of "+what, float64(w.state(id).Position.Y()), -1+speed*time-g/2*time*time, 0.01)
				if w.Run(2 * second); apex > 0.25 {
					near(t, "the rest of "+what, float64(w.state(id).Position.Y()), 0.25, 0.002)
				} else {
					near(t, "the fall of "+what, float64(w.state(id).Position.Y()), -1+speed*(time+2)-g/2*(time+2)*(time+2), 0.04)
				}
			}
		}
	}
}

func TestWhatStartsPartwayThroughAOneWayShelfFalls(t *testing.T) {
	for name, shelf := range shelves() {
		for _, shape := range travellers {
			w := worldOn(t, cpu(), shelf)
			id := w.add(dynamic(shape).at(vec{0, 0.2, 0}))
			w.Run(second)
			near(t, fmt.Sprintf("the speed of a %T in a %s", shape, name), float64(w.state(id).Velocity.Y()), -9.81, 1e-3)
		}
	}
}

// A pellet that is struck in mid-step has no contact with the shelf, so only continuous collision can stop it.
func TestContinuousCollisionHeedsAOneWayShelf(t *testing.T) {
	for name, shelf := range shelves() {
		for _, side := range []float64{1, -1} {
			w := worldOn(t, cpu(), shelf).weightless()
			hammer, pellet := dynamic(gpusim.Sphere{Radius: 0.2}).at(up.Mul(1.5*side)).moving(up.Mul(-150*side)), dynamic(gpusim.Box{Size: narrow(vec{0.05, 0.05, 0.05})})
			hammer.Mass, hammer.Mask, pellet.Layer = 100, 2, 2
			w.add(hammer)
			id := w.add(pellet.at(up.Mul(0.5 * side)))
			w.Run(1)
			if y := float64(w.state(id).Position.Y()); side > 0 {
				near(t, "the height of a pellet from above a "+name, y, 0.025, 0.02)
			} else {
				near(t, "the height of a pellet from below a "+name, y, 1.2, 0.1)
			}
		}
	}
}

// The load presses the crate several millimetres into each tile. The tiles are one-way, and then plain.
func TestALoadSlidesOverTiles(t *testing.T) {
	for k := range 24 {
		way, speed := []vec{up, {}}[k%2], 3+float64(k)/2000
		w := worldOn(t, cpu(), static(flatField(21, 0.5)).rough(0).oneWay(way))
		for i := range 5 {
			w.add(block(vec{5 + float64(i), -0.1, -2}, vec{6 + float64(i), 0, 2}, false).rough(0).oneWay(way))
		}
		crate := dynamic(gpusim.Box{Size: narrow(vec{1, 1, 1})}).at(vec{0, 0.5, 0}).moving(vec{speed, 0, 0})
		id := w.add(crate)
		crate.Mass = 30
		w.add(crate.at(vec{0, 1.5, 0}))
		w.Run(3 * second)
		below(t, "the miss", widen(w.state(id).Position).Sub(vec{3 * speed, 0.5, 0}).Len(), 0.03)
	}
}

func TestAOneWayDoorLetsABallInAndNotOut(t *testing.T) {
	door := sure(gpusim.NewCompound([]gpusim.Part{
		{Shape: gpusim.Box{Size: narrow(vec{0.1, 2, 2})}, OneWay: narrow(vec{1, 0, 0})},
		{Shape: gpusim.Box{Size: narrow(vec{0.1, 2, 2})}, Position: narrow(vec{2, 0, 0})},
	}))
	ball := dynamic(gpusim.Sphere{Radius: 0.2}).at(vec{-1, 0, 0}).moving(vec{4, 0, 0})
	ball.Restitution = 1
	w := worldOn(t, cpu(), static(door)).weightless()
	id := w.add(ball)
	w.Run(5 * second)
	near(t, "its place", float64(w.state(id).Position.X()), 1, 0.76)
	near(t, "its speed", float64(w.state(id).Velocity.Len()), 4, 0.05)
}

func TestACharacterJumpsThroughAOneWayShelf(t *testing.T) {
	for name, shelf := range shelves() {
		for _, jump := range []float64{0.9, 1.3} { // how high
			p := walkerAmong(t, vec{0, -1, 0}, 1, floor.at(vec{0, -1, 0}), shelf)
			p.walk(vec{1, 0, 0})
			p.Run(second, p.staysDown)
			below(t, "the miss of a walk with its waist in a "+name, p.foot().Sub(vec{1, -1, 0}).Len(), 0.005)
			must(t, p.Jump(p.id, float32(math.Sqrt(2*9.81*jump))))
			p.Run(2 * second)
			p.staysDown()
			below(t, fmt.Sprint("the miss after a jump of ", jump), p.foot().Sub(vec{3, math.Floor(jump) - 1, 0}).Len(), 0.02)
		}
	}
}

func TestACharacterStandsUpIntoTheOpenSideOfAOneWayShelf(t *testing.T) {
	for name, shelf := range shelves() {
		for _, side := range []float64{1, -1} {
			p := walkerAmong(t, vec{-50, -1.3, 0}, 1, floor.at(vec{0, -1.3, 0}), shelf.oneWay(widen(shelf.OneWay).Mul(side)))
			sure(p.SetCharacterHeight(p.id, 0.2))
			must(t, p.SetPose(p.id, mgl32.Vec3{0.5, -0.9, 0}, mgl32.QuatIdent()))
			p.Run(5)
			if fits := sure(p.SetCharacterHeight(p.id, 1.2)); fits != (side > 0) {
				t.Errorf("under a %s that is closed towards y = %g, standing up fits: %v", name, side, fits)
			}
		}
	}
}

func TestABeltCarriesACharacter(t *testing.T) {
	belt := floor
	belt.SurfaceVelocity = narrow(vec{2, 3, 0})
	p := walkerAmong(t, vec{}, 1, belt)
	start := p.foot()
	p.walk(vec{0, 0, 1})
	p.Run(second, p.staysDown)
	below(t, "the miss", p.foot().Sub(start).Sub(vec{2, 0, 1}).Len(), 0.002)

	must(t, p.SetEnabled(p.id, false))
	start = p.foot()
	if p.Run(second); p.stands() || p.foot() != start {
		t.Errorf("a disabled character stands, or has gone from %v to %v", start, p.foot())
	}
}
