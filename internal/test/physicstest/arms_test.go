package physicstest

import (
	"fmt"
	"math"
	"testing"

	"github.com/gpusim/gpusim"
)

var unlimited = float32(math.Inf(1))

func holding(position float32) gpusim.Motor {
	return gpusim.Motor{Mode: gpusim.MotorPosition, Position: position, MaxForce: unlimited}
}

type armLink struct {
	length, mass float64
	axis         vec
}

// addArm lays links along X from the origin, each on a hinge to the one before, and returns the last.
func (w world) addArm(links []armLink, thickness float64, motor gpusim.Motor) (last gpusim.BodyID) {
	var reach float64
	for _, link := range links {
		id := w.add(box(link.length, thickness, thickness).at(reach+link.length/2, 0, 0).weighing(link.mass).ghostly())
		def := gpusim.HingeJoint(id, last, narrow(vec{reach, 0, 0}), narrow(link.axis))
		def.Angular[0].Motor = motor
		w.join(def)
		last, reach = id, reach+link.length
	}
	return last
}

func TestArmOnPositionMotorsHoldsStill(t *testing.T) {
	underEach(t, iterativeSolvers, func(t *testing.T, solver gpusim.Solver) {
		for _, row := range []struct{ size, mass, tip float64 }{{1, 1, 1}, {0.05, 1e-4, 1}, {50, 1e5, 1}, {1, 1, 1000}} {
			w, z := inAir(t).under(solver), vec{0, 0, 1}
			tip := w.addArm([]armLink{{0.2 * row.size, row.mass, z}, {0.2 * row.size, row.mass * row.tip, z}}, 0.08*row.size, holding(0))
			below(t, fmt.Sprintf("the travel of the tip at %+v", row), w.travel(tip, 10*second).Len(), 1*mm*math.Min(row.size, 1))
			below(t, "its speed", w.fastest(), 1e-3)
		}
	})
}

func TestArmOnSpringsSagsByTheirGive(t *testing.T) {
	x, y, z := vec{1, 0, 0}, vec{0, 1, 0}, vec{0, 0, 1}
	links := []armLink{{0.15, 5, y}, {0.3, 4, z}, {0.15, 3, x}, {0.2, 2.5, z}, {0.13, 1.5, x}, {0.1, 1, z}, {0.1, 0.3, x}}
	underEach(t, iterativeSolvers, func(t *testing.T, solver gpusim.Solver) {
		for _, stiffness := range []float32{2000, 2e5, 1e12} {
			w := inAir(t).under(solver)
			tip := w.addArm(links, 0.08, gpusim.Motor{Mode: gpusim.MotorSpring, Stiffness: stiffness, Damping: 100, MaxForce: unlimited})
			want := 26.9 * mm * 2000 / float64(stiffness)
			near(t, fmt.Sprintf("the sag at %g N·m/rad", stiffness), -w.travel(tip, 10*second).Y(), want, 0.01*want+0.01*mm)
			below(t, "the greatest speed", w.fastest(), 1e-3)
		}
	})
}

// addQuadruped stands a robot of 12 kg on bent legs, and returns its trunk.
func (w world) addQuadruped(motor gpusim.Motor) gpusim.BodyID {
	const bone, bend, foot = 0.2, 0.7, 0.02
	height := 2*bone*math.Cos(bend) + foot
	trunk := w.add(box(0.4, 0.1, 0.2).at(0, height, 0).weighing(4.4))
	attach := func(b body, parent gpusim.BodyID, anchor, axis vec) gpusim.BodyID {
		id := w.add(b)
		def := gpusim.HingeJoint(id, parent, narrow(anchor), narrow(axis))
		def.Angular[0].Motor = motor
		w.join(def)
		return id
	}
	for _, hip := range []vec{{0.18, height, 0.15}, {0.18, height, -0.15}, {-0.18, height, 0.15}, {-0.18, height, -0.15}} {
		knee, toe, across := hip.Add(vec{-bone * math.Sin(bend), -bone * math.Cos(bend), 0}), vec{hip.X(), foot, hip.Z()}, vec{0, 0, 1}
		shin := body{gpusim.DefaultBody(gpusim.Capsule{Radius: foot, Height: bone})}
		id := attach(ball(0.04).at(hip.Elem()).weighing(0.7).ghostly(), trunk, hip, vec{1, 0, 0})
		id = attach(box(0.03, bone, 0.03).at(hip.Add(knee).Mul(0.5).Elem()).turned(turn(-bend, across)).weighing(1), id, hip, across)
		attach(shin.at(knee.Add(toe).Mul(0.5).Elem()).turned(turn(bend, across)).weighing(0.2), id, knee, across)
	}
	return trunk
}

func TestQuadrupedStands(t *testing.T) {
	underEach(t, iterativeSolvers, func(t *testing.T, solver gpusim.Solver) {
		for _, force := range []float32{unlimited, 30} {
			w, motor := onGround(t).under(solver), holding(0)
			motor.MaxForce = force
			trunk := w.addQuadruped(motor)
			below(t, "the trunk's travel as the light feet sink in", w.travel(trunk, 2*second).Len(), 1*mm)
			travel := w.travel(trunk, 30*second)
			below(t, "its travel along the ground in 30 s more", level(travel).Len(), 0.03*mm)
			below(t, "its rise, as the ground stiffens", math.Abs(travel.Y()), 0.1*mm)
			below(t, "the greatest speed", w.fastest(), 1e-3)
		}
	})
}

func TestSpinningWheelSteers(t *testing.T) {
	underEach(t, allSolvers, func(t *testing.T, solver gpusim.Solver) {
		for name, wheel := range map[string]body{"ball": ball(0.33), "disc": box(0.1, 0.6, 0.6)} {
			for _, spin := range []float64{0, 90, 190} {
				w := inSpace(t).under(solver)
				id := w.add(wheel.weighing(20).spinning(vec{spin, 0, 0}))
				def := hinge(id, vec{1, 0, 0})
				def.FrameA.Across, def.FrameB.Across = narrow(vec{0, 1, 0}), narrow(vec{0, 1, 0})
				def.Angular[0].Motor = gpusim.Motor{Mode: gpusim.MotorSpeed, Speed: float32(spin), MaxForce: unlimited}
				def.Angular[1] = gpusim.JointAxis{Motor: holding(0.3)}
				w.join(def)
				w.Run(2 * second)
				axle := w.state(id).q.Rotate(vec{1, 0, 0})
				nearVec(t, fmt.Sprintf("the axle of a %s at %g rad/s", name, spin), axle, vec{math.Cos(0.3), 0, -math.Sin(0.3)}, 1e-3)
			}
		}
	})
}
