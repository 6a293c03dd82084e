package shapetest

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/testbed"
)

var water = gpusim.ForceField{Kind: gpusim.Fluid, Density: 1000, Drag: 4}

func worldWith(t *testing.T, backend gpusim.Backend, field gpusim.ForceField, bodies ...body) world {
	w := worldOn(t, backend, bodies...)
	must(t, w.SetFields(field))
	return w
}

func (b body) dense(density float32) body { b.Density = density; return b }

func TestARaftFloatsAtArchimedesDepth(t *testing.T) {
	for _, scale := range []float64{1, 0.1, 100} {
		for _, load := range []float64{0, 0.3} { // of the water that it could displace
			size := narrow(vec{3, 0.4, 2}.Mul(scale))
			raft, cargo := dynamic(gpusim.Box{Size: size}).dense(400), dynamic(gpusim.Box{Size: size.Mul(0.25)}).dense(float32(1+64000*load))
			w := worldWith(t, cpu(), water, raft.turned(quat{W: 1, V: vec{0.02, 0, 0.01}}.Normalize()), cargo.at(vec{0, 0.3 * scale, 0}))
			w.Run(int(10 * second * max(math.Sqrt(scale)/2, 1)))
			state := w.state(w.BodyIDs()[0])
			near(t, fmt.Sprint("the draught at scale ", scale), 0.5-float64(state.Position[1])/(0.4*scale), 0.4+load, 0.005)
			below(t, "the list", float64(state.Rotation.V.Len()), 0.02)
		}
	}
}

func TestBuoyancyIsThatOfTheSampledVolume(t *testing.T) {
	t.Parallel()
	for seed, kind := range convexKinds {
		d := newDice(seed)
		b := dynamic(d.shape(kind, 1)).turned(d.rotation()).at(vec{0, d.between(-0.1, 0.1), 0}).dense(1000)
		b.GravityScale = 0
		mass, still := sure(b.MassProperties()), water
		still.Drag = 0
		w := worldWith(t, lockstep(t), still, b)
		wet, all, centre := 0.0, 0.0, vec{}
		for _, point := range samplesIn(d, solidOf(b), 20_000) {
			if all++; point[1] < 0 {
				wet, centre = wet+1, centre.Add(point)
			}
		}
		w.Run(1)
		state, turn := w.state(w.BodyIDs()[0]), widenQuat(b.Rotation).Mul(widenQuat(mass.InertiaAxes))
		lift := float64(state.Velocity[1]) * second
		near(t, "the share of a "+kind+" that is under", lift/gravity, wet/all, 0.02)
		spin, arm := turn.Conjugate().Rotate(widen(state.AngularVelocity)), centre.Mul(1/wet).Sub(widen(b.Position)).Sub(widenQuat(b.Rotation).Rotate(widen(mass.CenterOfMass)))
		torque := turn.Rotate(vec{spin[0] * float64(mass.Inertia[0]), spin[1] * float64(mass.Inertia[1]), spin[2] * float64(mass.Inertia[2])}).Mul(second)
		below(t, "the error of the centre of buoyancy of a "+kind, torque.Mul(1/(lift*float64(mass.Mass))).Sub(arm.Cross(up)).Len(), 0.03)
	}
}

// samplesIn keeps the random points that lie behind many tangent planes.
func samplesIn(d dice, s solid, count int) (points []vec) {
	normals, reaches := make([]vec, 3000), make([]float64, 3000)
	for i := range normals {
		normals[i] = d.direction()
		reaches[i] = s.reach(normals[i])
	}
	for range count {
		var p vec
		for axis := range p {
			var along vec
			along[axis] = 1
			p[axis] = d.between(-s.reach(along.Mul(-1)), s.reach(along))
		}
		inside := true
		for i := 0; i < len(normals) && inside; i++ {
			inside = normals[i].Dot(p) <= reaches[i]
		}
		if inside {
			points = append(points, p)
		}
	}
	return points
}

func TestAStoneSinksAtItsTerminalSpeedAndDriftsWithTheFlow(t *testing.T) {
	river := water
	river.Velocity = mgl32.Vec3{2, 0, 0}
	w := worldWith(t, cpu(), river, dynamic(table()).dense(2500).at(vec{0, -5, 0}).spinning(vec{1, 2, 3}))
	w.Run(4 * second)
	state := w.state(w.BodyIDs()[0])
	below(t, "the error of the velocity", widen(state.Velocity).Sub(vec{2, -gravity * 0.6 / 4, 0}).Len(), 1e-3)
	below(t, "the spin", float64(state.AngularVelocity.Len()), 1e-3)
}

func TestABodyBobsNoHigherWithoutDrag(t *testing.T) {
	still := water
	still.Drag = 0
	w, highest := worldWith(t, cpu(), still, dynamic(cuboid(2, 0.2, 2)).dense(300).at(vec{0, 0.08, 0})), 0.0
	w.Run(30*second, func() { highest = max(highest, float64(w.state(w.BodyIDs()[0]).Position[1])) })
	below(t, "the highest place", highest, 0.081)
}

func TestBodiesFallThroughAWindAtTheirTerminalSpeed(t *testing.T) {
	for shape, area := range map[gpusim.Shape]float64{
		gpusim.Sphere{Radius: 0.5}: math.Pi / 4, cuboid(2, 0.1, 1): 2, gpusim.Cylinder{Radius: 0.5, Height: 1}: math.Pi / 4, prism(4, 1, 1): 2,
	} {
		w := worldWith(t, cpu(), gpusim.ForceField{Kind: gpusim.Wind, Density: 1.2, Velocity: mgl32.Vec3{0, 1, 0}}, dynamic(shape))
		w.Run(5 * second)
		want := math.Sqrt(2 * gravity / (1.2 * area))
		near(t, fmt.Sprintf("the speed of a %T", shape), 1-float64(w.state(w.BodyIDs()[0]).Velocity[1]), want, 0.015*want)
	}
	speck := dynamic(cuboid(1, 1, 1))
	speck.Mass, speck.GravityScale = 1e-6, 0
	w := worldWith(t, cpu(), gpusim.ForceField{Kind: gpusim.Wind, Density: 1000, Velocity: mgl32.Vec3{100, 0, 0}}, speck)
	w.Run(3)
	near(t, "the speed of a speck in a gale", float64(w.state(w.BodyIDs()[0]).Velocity[0]), 100, 0.1)
}

func TestAFieldKeepsToItsRegionItsMaskAndItsSteps(t *testing.T) {
	pull := gpusim.ForceField{Kind: gpusim.Radial, Radius: 10, Force: -60, HasRegion: true, Min: mgl32.Vec3{0, -9, -9}, Max: mgl32.Vec3{9, 9, 9}, Mask: 1, Step: 5, Until: 6}
	ball, masked := dynamic(gpusim.Sphere{Radius: 0.1}), dynamic(gpusim.Sphere{Radius: 0.1}).at(vec{3, 0, 0})
	masked.Layer = 2
	w := worldWith(t, cpu(), pull, ball.at(vec{4, 0, 0}), ball.at(vec{-4, 0, 0}), masked, ball.at(vec{8, 8, 0})).weightless()
	must(t, w.Submit(20))
	for i, state := range sure(w.Bodies(w.BodyIDs())) {
		near(t, fmt.Sprint("the speed of body ", i), float64(state.Velocity[0]), []float64{-0.6, 0, 0, 0}[i], 1e-5)
	}
	near(t, "the way gone", float64(w.state(w.BodyIDs()[0]).Position[0]), 4-0.6*14.55/second, 1e-3)
}

func TestABlastWakesSleepersAndIsRolledBack(t *testing.T) {
	t.Parallel()
	w := worldWith(t, lockstep(t), water, floor.at(vec{0, 5, 0}), dynamic(cuboid(1, 1, 1)).at(vec{2, 5.5, 0}).rough(0))
	must(t, w.SetSleep(true))
	w.Run(second)
	box, ring := w.BodyIDs()[1], sure(w.NewHistory(1))
	must(t, ring.Save())
	before := sure(w.Hash())
	must(t, w.Blast(mgl32.Vec3{0, 5.5, 0}, 8, 4))
	var pending gpusim.Snapshot
	must(t, pending.UnmarshalBinary(sure(sure(w.Save()).MarshalBinary())))
	w.Run(5)
	near(t, "the speed of the box", float64(w.state(box).Velocity[0]), 3, 1e-3)
	after := sure(w.Hash())
	if must(t, ring.Restore(second)); sure(w.Hash()) != before || !w.state(box).Asleep || len(w.Settings().Fields.List) != 1 {
		t.Error("going back does not undo the blast")
	}
	must(t, w.Restore(&pending))
	if w.Run(5); sure(w.Hash()) != after {
		t.Error("a snapshot does not hold the blast")
	}
}

func TestCopiesFloatAsALoneWorldDoes(t *testing.T) {
	w := worldWith(t, cpu(), water, dynamic(table()).dense(500), dynamic(gpusim.Sphere{Radius: 0.3}).dense(700).at(vec{3, 0, 0}))
	batch := sure(gpusim.NewBatch(cpu(), sure(w.Save()), 3))
	defer func() { must(t, batch.Close()) }()
	must(t, errors.Join(batch.Steps(7), batch.Reset([]int{0, 1, 2}), batch.Steps(30)))
	w.Run(30)
	for i, hash := range sure(batch.AppendHashes(nil)) {
		if hash != sure(w.Hash()) {
			t.Errorf("copy %d has another hash", i)
		}
	}
}

func TestEachCopyMeetsATimedFieldAtItsOwnStep(t *testing.T) {
	w := worldOn(t, cpu(), floor, dynamic(gpusim.Box{Size: mgl32.Vec3{1, 1, 1}}).at(vec{1, 0.5, 0}))
	must(t, w.SetSleep(true))
	must(t, w.SetFields(gpusim.ForceField{Kind: gpusim.Radial, Radius: 4, Force: 30, Step: 70, Until: 75}))
	start, alone := sure(w.Save()), map[int]uint64{}
	w.Run(100, func() { alone[w.StepNumber()] = sure(w.Hash()) })
	if x := w.state(w.BodyIDs()[1]).Position.X(); x < 1.1 {
		t.Fatalf("the field has left the sleeper at %g", x)
	}
	testbed.OnBothBackends(t, func(t *testing.T, backend gpusim.Backend) {
		for _, want := range [][]uint64{{alone[73]}, {alone[73], alone[100], alone[100]}} {
			batch := sure(gpusim.NewBatch(backend, start, len(want)))
			must(t, errors.Join(batch.Steps(27), batch.Reset([]int{0}), batch.Steps(73)))
			if got := sure(batch.AppendHashes(nil)); !slices.Equal(got, want) {
				t.Errorf("the copies have the hashes %x, and alone %x", got, want)
			}
			if err := batch.World().Blast(mgl32.Vec3{}, 1, 1); len(want) > 1 && !errors.Is(err, errors.ErrUnsupported) {
				t.Errorf("a blast in copies at different steps gives %v", err)
			}
			must(t, batch.Close())
		}
	})
}

func TestBadFieldsAreRefusedByName(t *testing.T) {
	w := worldOn(t, cpu())
	for name, field := range map[string]gpusim.ForceField{
		"Kind": {Kind: 9}, "Radius": {Kind: gpusim.Radial}, "Density": {Density: -1}, "Level": {Level: float32(math.NaN())},
		"Until": {Step: 3, Until: 3}, "HasRegion": {Max: mgl32.Vec3{1}}, "Min": {HasRegion: true, Min: mgl32.Vec3{1}},
	} {
		if fault, _ := errors.AsType[*gpusim.FieldError](w.SetFields(water, field)); fault == nil || fault.Field != "Fields[1]."+name || w.Settings().Fields != nil {
			t.Errorf("a bad %s gives %v", name, fault)
		}
	}
}
