package roughtest

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/parity"
)

func (d dice) edge() float32 { return oneOf[float32](d, 1e-3, 1, 1, 1e5) }

// extremeShape may be nil, as for a hull that is too thin for its length.
func (d dice) extremeShape() gpusim.Shape {
	corners, triangles := tetrahedron(vec{d.edge(), d.edge(), d.edge()}.Mul(oneOf[float32](d, 0.5, 4)))
	var shape gpusim.Shape
	var err error
	switch d.IntN(9) {
	case 0:
		shape = gpusim.Sphere{Radius: d.edge() / 2}
	case 1:
		shape = gpusim.Capsule{Radius: d.edge() / 2, Height: d.edge()}
	case 2:
		shape = gpusim.Cylinder{Radius: d.edge() / 2, Height: d.edge(), Tapered: d.chance(2)}
	case 3:
		shape, err = gpusim.NewHull(corners)
	case 4:
		shape, err = gpusim.NewMesh(corners, triangles)
	case 5:
		shape = gpusim.Plane{}
	case 6:
		shape, err = gpusim.NewCompound([]gpusim.Part{{Shape: d.extremeShape(), Position: d.vec(d.edge() / 2)}, {Shape: d.extremeShape(), Sensor: d.chance(2)}})
	default:
		shape = gpusim.Box{Size: vec{d.edge(), d.edge(), d.edge()}}
	}
	if err != nil {
		return nil
	}
	return shape
}

// extremeBody takes each value from the ends of its range, until they are valid together.
func (d dice) extremeBody(around vec) gpusim.BodyDef {
	def := at(d.extremeShape(), around)
	for axis, offset := range d.vec(oneOf[float32](d, 0, 1, 1e5)) {
		def.Position[axis] = min(max(around[axis]+offset, -1e6), 1e6)
	}
	def.Rotation, def.Type = oneOf(d, def.Rotation, d.rotation()), oneOf(d, gpusim.Dynamic, gpusim.Dynamic, gpusim.Dynamic, gpusim.Kinematic, gpusim.Static)
	def.Mass, def.Friction, def.Restitution = oneOf[float32](d, 1e-6, 1, 1e9), oneOf[float32](d, 0, 1000), oneOf[float32](d, 0, 1)
	def.GravityScale, def.LinearDamping = oneOf[float32](d, -1000, 0, 1), oneOf[float32](d, 0, 0, 1e6)
	def.Locks, def.Sensor, def.Bullet = oneOf(d, 0, gpusim.Locks(d.IntN(64))), d.chance(5), d.chance(3)
	if moment := func() float32 { return oneOf(d, max(1e-13, 1e-8*def.Mass), def.Mass, 1e18, float32(math.Inf(1))) }; d.chance(4) {
		def.Inertia, def.InertiaAxes = vec{moment(), moment(), moment()}, d.rotation()
	}
	if def.HasCenterOfMass = d.chance(6); def.HasCenterOfMass {
		def.CenterOfMass = d.vec(d.edge() / 2)
	}
	if def.Type != gpusim.Static {
		def.Velocity = d.vec(1).Normalize().Mul(oneOf[float32](d, 0, 500))
		def.AngularVelocity = d.vec(1).Normalize().Mul(oneOf[float32](d, 0, 200))
	}
	if def.Validate() != nil {
		return d.extremeBody(around)
	}
	return def
}

func (d dice) extremeJoint(a, b gpusim.BodyID, around vec) gpusim.JointDef {
	def := oneOf(d, gpusim.HingeJoint, gpusim.SliderJoint)(a, oneOf(d, b, gpusim.BodyID{}), oneOf(d, around, vec{}), d.vec(1))
	if spring := oneOf[float32](d, 0, 1e12); d.chance(2) {
		def.Angular[0] = gpusim.JointAxis{Motor: gpusim.Motor{
			Mode: oneOf(d, gpusim.MotorSpeed, gpusim.MotorPosition, gpusim.MotorSpring), Speed: 500, Position: 1e6, MaxForce: float32(math.Inf(1)), Stiffness: spring,
		}}
	}
	def.Collide = d.chance(2)
	return def
}

func (d dice) extremeWorld(t *testing.T, backend gpusim.Backend, solver gpusim.Solver) *gpusim.World {
	settings, around := gpusim.DefaultSettings(), oneOf(d, vec{}, vec{}, vec{1e6, -1e6, 1e6})
	settings.Timestep, settings.Substeps, settings.Solver = oneOf(d, 1e-5, settings.Timestep, 1), oneOf(d, 1, 4), solver
	settings.Gravity, settings.Events.Enabled = vec{0, oneOf[float32](d, 0, -1e4), 0}, true
	settings.Sleep, settings.SleepSpeed, settings.SleepTime = d.chance(2), 500, 0
	w := newWorld(t, backend, settings)
	var last gpusim.BodyID
	for range 6 {
		def := d.extremeBody(around)
		id := must(w.AddBody(def))(t)
		switch def.Type {
		case gpusim.Dynamic:
			check(t, oneOf(d, w.ApplyForceAt, w.ApplyImpulseAt)(id, d.vec(oneOf[float32](d, 0, 0, 1e15)), d.vec(1e6)))
		case gpusim.Kinematic:
			check(t, w.SetTarget(id, oneOf(d, around, d.vec(1e6)), d.rotation()))
		}
		// An anchor may lie further from its body than a joint can hold.
		if joint := d.extremeJoint(id, last, around); d.chance(4) {
			if _, err := w.AddJoint(joint); err != nil && !errors.As(err, new(*gpusim.FieldError)) {
				t.Fatal(err)
			}
		}
		last = id
	}
	return w
}

// A snapshot is read back only if every number in it is finite and in range.
func stepSoundly(t *testing.T, w *gpusim.World, steps int) {
	for range steps {
		check(t, w.Step())
		if text := fmt.Append(nil, must(w.Events())(t), must(w.Bodies(w.BodyIDs()))(t)); bytes.Contains(text, []byte("NaN")) || bytes.Contains(text, []byte("Inf")) {
			t.Fatalf("step %d gives %s", w.StepNumber(), text)
		}
		if step := w.StepNumber(); step == 1 || step == steps {
			if err := new(gpusim.Snapshot).UnmarshalBinary(encoded(t, w)); err != nil {
				t.Fatalf("step %d: %v", step, err)
			}
		}
	}
}

func TestExtremesStayFinite(t *testing.T) {
	for seed := range length.Pick(200, 5000) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			d := newDice(seed)
			stepSoundly(t, d.extremeWorld(t, cpuref.New(), oneOf(d, gpusim.Jacobi, gpusim.Jacobi, gpusim.GaussSeidel, gpusim.Exact)), 10)
		})
	}
}

func TestANeedleAndASpeckFarFromItsOriginHaveInertia(t *testing.T) {
	speck := must(gpusim.NewCompound([]gpusim.Part{{Shape: gpusim.Sphere{Radius: 5e-4}, Position: vec{4e4, 3e4, -4.5e4}}}))(t)
	for _, shape := range []gpusim.Shape{speck, must(gpusim.NewCompound([]gpusim.Part{{Shape: gpusim.Box{Size: vec{1e5, 1e-3, 1e-3}}, Position: vec{0, 5e4, 0}}}))(t)} {
		w, def := newWorld(t, cpuref.New(), gpusim.DefaultSettings()), gpusim.DefaultBody(shape)
		if inertia := must(def.MassProperties())(t).Inertia; min(inertia[0], inertia[1], inertia[2]) < 1e-8 {
			t.Errorf("the inertia is %v", inertia)
		}
		must(w.AddBody(def))(t)
		stepSoundly(t, w, 2)
	}
}

func TestExtremesHaveTheSameBits(t *testing.T) {
	for seed := range length.Pick(16, 400) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			d := newDice(-seed)
			stepSoundly(t, d.extremeWorld(t, parity.Lockstep(openGPU(t), cpuref.New()), oneOf(d, gpusim.Jacobi, gpusim.GaussSeidel)), 10)
		})
	}
}
