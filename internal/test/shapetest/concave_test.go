package shapetest

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

// crateMesh is a cube of an edge, whose bottom is at y = 0. An open one lacks its top.
func crateMesh(edge float32, open bool) *gpusim.Mesh {
	var vertices []mgl32.Vec3
	for i := range 8 {
		vertices = append(vertices, mgl32.Vec3{float32(i&1) - 0.5, float32(i >> 1 & 1), float32(i>>2) - 0.5}.Mul(edge))
	}
	var triangles [][3]uint32
	for i, q := range [][4]uint32{{2, 3, 7, 6}, {0, 4, 5, 1}, {0, 2, 6, 4}, {1, 5, 7, 3}, {0, 1, 3, 2}, {4, 6, 7, 5}} {
		if i > 0 || !open {
			triangles = append(triangles, [3]uint32{q[0], q[1], q[2]}, [3]uint32{q[0], q[2], q[3]})
		}
	}
	return sure(sure(gpusim.NewMesh(vertices, triangles)).AsConcave())
}

func TestAConcaveMeshWeighsAsASolidOrAsAShell(t *testing.T) {
	solid := dynamic(crateMesh(2, false))
	solid.Density = 3
	m := sure(solid.MassProperties())
	near(t, "the solid's mass", float64(m.Mass), 24, 1e-4)
	below(t, "the miss of its inertia", widen(m.Inertia).Sub(vec{16, 16, 16}).Len(), 1e-4)
	// Five unit squares: the bottom has 1/6 about Y, and each side 1/12 + 1/4.
	m = sure(dynamic(crateMesh(1, true)).MassProperties())
	below(t, "the miss of the shell's centre", widen(m.CenterOfMass).Sub(vec{0, 0.4, 0}).Len(), 1e-6)
	near(t, "its inertia about Y", float64(m.Inertia[1]), (1.0/6+4.0/3)/5, 1e-6)
}

func TestACupHoldsItsLoadOnEveryGround(t *testing.T) {
	grounds := map[string]body{
		"plane": floor, "heightfield": static(flatField(9, 0.7)), "mesh": block(vec{-3, -1, -3}, vec{3, 0, 3}, true),
		"box": block(vec{-200, -1, -200}, vec{200, 0, 200}, false), "narrow box": block(vec{-0.7, -1, -0.7}, vec{0.7, 0, 0.7}, false),
	}
	for name, ground := range grounds {
		for _, load := range travellers {
			what := fmt.Sprintf("a cup with a %T on a %s", load, name)
			w := worldOn(t, cpu(), ground)
			cup := w.add(dynamic(crateMesh(1, true)).at(vec{0, 0.3, 0}))
			upright := dynamic(load).at(vec{0.1, 2, 0.05})
			upright.Locks = gpusim.LockRotation
			id := w.add(upright)
			w.Run(2 * second)
			near(t, "the height of "+what, float64(w.state(cup).Position.Y()), 0, 0.001)
			near(t, "the height of its load", float64(w.state(id).Position.Y()), 0.25, 0.002)
			var lift float64
			for _, c := range sure(w.Contacts(cup))[0] {
				if lift += float64(c.NormalImpulse*c.Normal.Y()) * second; c.Part != 0 || c.Other == id && c.Triangle > 1 {
					t.Errorf("%s has the contact %+v", what, c)
				}
			}
			near(t, "the net force of its contacts", lift, 9.81, 0.05)
		}
	}
}

func TestABallInACupKeepsTheirMomentum(t *testing.T) {
	for _, scale := range []float64{0.02, 1, 100} {
		w := worldOn(t, cpu()).weightless()
		ball := dynamic(gpusim.Sphere{Radius: float32(0.1 * scale)}).at(vec{0, 0.4 * scale, 0}).moving(vec{4 * scale, 0, 0})
		ball.Mass = 3
		cup, id := w.add(dynamic(crateMesh(float32(scale), true))), w.add(ball)
		w.Run(2 * second)
		for _, each := range []gpusim.BodyID{cup, id} {
			below(t, fmt.Sprint("the miss of 3 m/s at a scale of ", scale), widen(w.state(each).Velocity).Mul(1/scale).Sub(vec{3, 0, 0}).Len(), 0.1)
		}
	}
}

func TestACupSleepsOnAPostAndFallsWithoutIt(t *testing.T) {
	w := worldOn(t, cpu(), floor)
	must(t, w.SetSleep(true))
	post := w.add(block(vec{-0.1, 0, -0.1}, vec{0.1, 2, 0.1}, false))
	cup := w.add(dynamic(crateMesh(1, true)).at(vec{0, 2.5, 0}).turned(quat{V: vec{1, 0, 0}}))
	w.Run(4 * second)
	var saved gpusim.Snapshot
	must(t, saved.UnmarshalBinary(sure(sure(w.Save()).MarshalBinary())))
	must(t, w.Restore(&saved))
	w.Run(second)
	if s := w.state(cup); !s.Asleep || math.Abs(float64(s.Position.Y()-2)) > 0.002 || w.Stats().Manifolds != 0 {
		t.Fatalf("on the post it is %+v, with %+v", s, w.Stats())
	}
	must(t, w.RemoveBody(post))
	w.Run(2 * second)
	near(t, "its height on the floor", float64(w.state(cup).Position.Y()), 1, 0.002)
}

func TestQueriesLookIntoACupAndPartsKeepTheirNumbers(t *testing.T) {
	w := worldOn(t, cpu()).weightless()
	id := w.add(dynamic(gpusim.Sphere{Radius: 0.1}).at(vec{3, 0, 0}))
	sure(w.AddPart(id, gpusim.Part{Shape: crateMesh(1, true), Position: mgl32.Vec3{-3, 0, 0}}))
	sure(w.AddPart(id, gpusim.Part{Shape: gpusim.Sphere{Radius: 0.1}, Position: mgl32.Vec3{0, 1, 0}}))
	for _, part := range []int{1, 0} {
		w.Run(1)
		hits := sure(w.CastAll(gpusim.Query{Shape: gpusim.Sphere{Radius: 0.1}, Position: mgl32.Vec3{0.2, 3, 0}, Direction: mgl32.Vec3{0, -1, 0}, MaxDistance: 9}))[0]
		if len(hits) == 0 || hits[0].Part != part || math.Abs(float64(hits[0].Distance)-2.9) > 1e-3 {
			t.Errorf("a cast into part %d finds %+v", part, hits)
		}
		if inside := sure(w.Overlaps(gpusim.Region{Shape: gpusim.Sphere{Radius: 0.2}, Position: mgl32.Vec3{0, 0.5, 0}})); len(inside) > 0 {
			t.Errorf("the air in the cup overlaps %v", inside)
		}
		if part == 1 {
			must(t, w.RemovePart(id, 2))
			must(t, w.RemovePart(id, 0))
		}
	}
}

func TestCupsStackByTheirHullsAndAFastOneIsStopped(t *testing.T) {
	w := worldOn(t, cpu(), static(flatField(9, 1)))
	w.add(dynamic(crateMesh(1, true)))
	upper := w.add(dynamic(crateMesh(0.5, true)).at(vec{0, 1.2, 0}))
	fast := w.add(dynamic(crateMesh(0.2, true)).at(vec{2, 5, 0}).moving(vec{0, -400, 0}))
	w.Run(2 * second)
	near(t, "the height of a cup on another", float64(w.state(upper).Position.Y()), 1, 0.002)
	near(t, "the height of a fast one", float64(w.state(fast).Position.Y()), 0.1, 0.102)
}

func TestAnOpenMeshFloatsAsItsHull(t *testing.T) {
	w := worldOn(t, cpu())
	must(t, w.SetFields(gpusim.ForceField{Kind: gpusim.Fluid, Density: 1000, Drag: 10}))
	boat := dynamic(crateMesh(1, true))
	boat.Mass, boat.Locks = 250, gpusim.LockRotation
	id := w.add(boat)
	w.Run(8 * second)
	near(t, "its draught", -float64(w.state(id).Position.Y()), 0.25, 0.002)
}

// About the axle, only the ball's weight and the damper give a torque.
func TestABallInABucketTurnsAWaterWheel(t *testing.T) {
	const damping, ballMass = 20.0, 2.0
	var buckets []gpusim.Part
	for i := range 4 {
		turn := mgl32.QuatRotate(float32(i)*math.Pi/2, mgl32.Vec3{0, 0, 1})
		buckets = append(buckets, gpusim.Part{Shape: crateMesh(1, true), Position: turn.Rotate(mgl32.Vec3{2, 0, 0}), Rotation: turn})
	}
	w := worldOn(t, cpu())
	wheel, ball := dynamic(sure(gpusim.NewCompound(buckets))), dynamic(gpusim.Sphere{Radius: 0.2}).at(vec{2, 0.5, 0})
	wheel.Mass, ball.Mass = 5, ballMass
	wheelID, ballID := w.add(wheel), w.add(ball)
	hinge := gpusim.HingeJoint(wheelID, gpusim.BodyID{}, mgl32.Vec3{}, mgl32.Vec3{0, 0, 1})
	hinge.Angular[0].Passive.Damping = damping
	axle := sure(w.AddJoint(hinge))
	var given float64
	arm := 2.0
	w.Run(second, func() {
		next := float64(w.state(ballID).Position.X())
		given, arm = given-ballMass*9.81*(arm+next)/2/second, next
	})
	angle := float64(sure(w.JointState(axle)).Angular[0])
	below(t, "the wheel's angle", angle, -0.45)
	near(t, "the angular momentum, with what the damper took", sure(w.Vitals()).AngularMomentum.Z()+damping*angle, given, 0.01*-given)
	inBucket := w.state(wheelID).Rotation.Conjugate().Rotate(w.state(ballID).Position)
	near(t, "the ball's height over the bucket's floor", float64(inBucket.Y()), 0.2, 0.01)
}
