package apitest

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/scene/model"
)

type dice struct{ *rand.Rand }

func newDice(seed, stream uint64) dice { return dice{rand.New(rand.NewPCG(seed, stream))} }

func (d dice) between(low, high float32) float32 { return low + (high-low)*d.Float32() }

func (d dice) vec(reach float32) vec {
	return vec{d.between(-reach, reach), d.between(-reach, reach), d.between(-reach, reach)}
}

func (d dice) rotation() mgl32.Quat { return mgl32.Quat{W: d.between(-1, 1), V: d.vec(1)}.Normalize() }

func (d dice) shape(size float32) gpusim.Shape {
	if d.IntN(2) == 0 {
		return gpusim.Sphere{Radius: size / 2}
	}
	return gpusim.Box{Size: vec{size, size * d.between(0.3, 1), size * d.between(0.3, 1)}}
}

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// editAtRandom makes one change of any kind to a heap.
func (w world) editAtRandom(d dice) {
	switch d.IntN(15) {
	case 14:
		check(w.T, w.SetSleep(d.IntN(4) > 0))
	case 0:
		check(w.T, w.SetGravity(d.vec(2).Add(vec{0, -10, 0})))
	case 1:
		check(w.T, w.SetEvents(gpusim.EventSettings{Enabled: d.IntN(4) > 0, WatchedOnly: d.IntN(4) == 0, MinImpulse: oneOf[float32](d, 0, 0.2)}))
	case 2:
		check(w.T, w.SetSolver(oneOf(d, gpusim.Jacobi, gpusim.GaussSeidel)))
	case 3, 4, 5:
		w.editJointAtRandom(d)
	default:
		w.editBodyAtRandom(d)
	}
}

func (w world) editJointAtRandom(d dice) {
	joints, bodies := w.JointIDs(), w.BodyIDs()
	switch kind := d.IntN(4); {
	case kind < 2 || len(joints) == 0:
		a := 1 + d.IntN(len(bodies)-1)
		def := oneOf(d, gpusim.HingeJoint, gpusim.SliderJoint)(bodies[a], oneOf(d, theWorld, bodies[a-1]), d.vec(2), d.vec(1))
		def.Collide, def.BreakForce, def.UserData = d.IntN(2) == 0, oneOf[float32](d, 0, 5, 50), d.Uint64()
		w.join(def)
	case kind == 2:
		check(w.T, w.RemoveJoint(oneOf(d, joints...)))
	default:
		w.changeJoint(oneOf(d, joints...), func(def *gpusim.JointDef) {
			def.Angular[0] = gpusim.JointAxis{Motor: gpusim.Motor{Mode: gpusim.MotorSpeed, Speed: d.between(-3, 3), MaxForce: 10}}
			def.B, def.Collide = oneOf(d, def.B, theWorld), !def.Collide
		})
	}
}

func (w world) funnel() gpusim.Shape {
	mesh := must(gpusim.NewMesh([]vec{{0, -1, 0}, {2, 0.5, 0}, {-1, 0.5, 2}, {-1, 0.5, -2}}, [][3]uint32{{0, 1, 2}, {0, 2, 3}, {0, 3, 1}}))(w.T)
	return must(mesh.AsConcave())(w.T)
}

// editBodyAtRandom leaves the ground alone.
func (w world) editBodyAtRandom(d dice) {
	ids, place := w.BodyIDs(), d.vec(1.5).Add(vec{1, 2, 1})
	kind := d.IntN(10)
	if kind < 2 || len(ids) < 3 {
		def := at(d.shape(d.between(0.4, 1.2)), place)
		def.Name, def.UserData, def.Watched, def.Velocity = oneOf(d, "", "né"), d.Uint64(), d.IntN(2) == 0, d.vec(3)
		def.Sensor, def.Bullet = d.IntN(3) == 0, d.IntN(4) == 0
		w.add(def)
		return
	}
	switch id := oneOf(d, ids[1:]...); kind {
	case 2:
		check(w.T, w.RemoveBody(id))
	case 3:
		check(w.T, w.SetPose(id, place, d.rotation()))
	case 4:
		w.Change(id, func(p *gpusim.Properties) {
			p.Type, p.Character = oneOf(d, gpusim.Dynamic, gpusim.Static, gpusim.Kinematic), gpusim.Character{}
		})
	case 5:
		w.Change(id, func(p *gpusim.Properties) {
			p.Shape, p.Mass, p.LinearDamping = oneOf(d, p.Shape, d.shape(1)), d.between(0.5, 5), d.Float32()
			p.Friction, p.Restitution, p.Mask = d.Float32(), oneOf[float32](d, 0, 0.7), oneOf[uint32](d, 1, 1, 2)
			p.Sensor, p.StayAwake, p.Locks = d.IntN(3) == 0, d.IntN(6) == 0, oneOf(d, 0, gpusim.Locks(d.IntN(64)))
			p.Sensor, p.Character = p.Sensor && !model.HasWheels(p.Shape), gpusim.Character{}
		})
	case 6:
		w.Change(id, func(p *gpusim.Properties) {
			p.SurfaceVelocity, p.OneWay, p.Character = oneOf(d, vec{}, d.vec(2)), oneOf(d, vec{}, d.vec(1)), gpusim.Character{}
		})
	case 7: // few, so that some are enabled again
		w.Change(oneOf(d, ids[1:min(len(ids), 4)]...), func(p *gpusim.Properties) { p.Disabled = !p.Disabled })
	default:
		w.drive(d, id, place)
	}
}

func (w world) drive(d dice, id gpusim.BodyID, place vec) {
	switch must(w.Properties(id))(w.T).Type {
	case gpusim.Dynamic:
		check(w.T, oneOf(d, w.ApplyForce, w.ApplyTorque, w.ApplyImpulse, w.SetVelocity, w.SetAngularVelocity)(id, d.vec(4)))
	case gpusim.Kinematic:
		check(w.T, w.SetTarget(id, place, d.rotation()))
	}
}
