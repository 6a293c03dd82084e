package apitest

import (
	"cmp"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/testbed"
	"github.com/gpusim/gpusim/scene"
)

func startCopies(t testing.TB, backend gpusim.Backend, name string, copies int) *scene.Run {
	s := must(scene.Open(name))(t)
	s.Copies = copies
	run := must(s.Start(backend))(t)
	t.Cleanup(func() { check(t, run.Close()) })
	return run
}

func TestEveryBuiltinSceneRunsInABatchWithItsInputs(t *testing.T) {
	small := map[string]string{"level": "level:50", "inputs": "inputs", "cartpole": "cartpole", "ratio": "ratio", "chain": "chain", "quarry": "quarry:4"}
	for _, builtin := range scene.Builtins() {
		if builtin.Name == "fountain" {
			continue // a batch refuses its sensor
		}
		name := cmp.Or(small[builtin.Name], builtin.Name+":3")
		t.Run(name, func(t *testing.T) {
			alone, together := startScene(t, testbed.CPU(), name), startCopies(t, testbed.CPU(), name, 3)
			check(t, errors.Join(alone.Steps(130), together.Steps(130)))
			want := must(alone.World().Hash())(t)
			if got := must(together.Batch().AppendHashes(nil))(t); !slices.Equal(got, []uint64{want, want, want}) || must(together.World().Hash())(t) != want {
				t.Errorf("the copies have the hashes %x, and the scene alone %x", got, want)
			}
			if one, all := alone.World().Stats(), together.World().Stats(); all.Bodies != 3*one.Bodies || all.Awake != 3*one.Awake || all.Joints != 3*one.Joints || all.Manifolds != 3*one.Manifolds {
				t.Errorf("three copies count %+v, and one world %+v", all, one)
			}
		})
	}
}

func TestCopiesMatchUnderTheExactSolver(t *testing.T) {
	settings := gpusim.DefaultSettings()
	settings.Solver, settings.Substeps = gpusim.Exact, 2
	w := newWorld(t, cpu(), settings)
	ids := w.heap(12)
	batch := newBatch(t, cpu(), w.save(), 3)
	check(t, errors.Join(batch.InCopy(1, func(w *gpusim.World) error { return w.SetVelocity(ids[1], vec{3, 0, 0}) }), batch.Steps(20), w.Submit(20)))
	if got := must(batch.AppendHashes(nil))(t); got[0] != w.hash() || got[2] != got[0] || got[1] == got[0] {
		t.Errorf("the copies have the hashes %x, and the world alone %x", got, w.hash())
	}
}

// cartpoles returns a batch that watches all that a controller might.
func cartpoles(t testing.TB, backend gpusim.Backend, copies int) (*gpusim.Batch, []gpusim.BodyID, []gpusim.AxisID) {
	run := startCopies(t, backend, "cartpole", copies)
	bodies, joints := run.World().BodyIDs(), run.World().JointIDs()
	axes := []gpusim.AxisID{{Joint: joints[0], Axis: gpusim.LinearX}, {Joint: joints[1], Axis: gpusim.AngularX}}
	check(t, run.Batch().Watch(gpusim.Watchlist{Bodies: bodies, Axes: axes, Contacts: bodies, Rays: []gpusim.FixedRay{{Ray: gpusim.Ray{Origin: vec{0, 1, 3}, Direction: vec{0, 0, -1}}}}}))
	return run.Batch(), bodies, axes
}

// The oracle is the classic pair of equations, for a thin rod.
func TestCartpolesFollowTheirEquations(t *testing.T) {
	const copies, steps, cart, pole, reach, gravity = 5, 20, 1, 0.1, 0.5, 9.81
	batch, _, axes := cartpoles(t, cpu(), copies)
	forces := []float32{-2, -1, 0, 1, 2}
	var r gpusim.Readings
	check(t, errors.Join(batch.SetMotorForces(axes[:1], forces), batch.Steps(steps), batch.Read(&r)))
	for index, force := range forces {
		x, speed, lean, spin, dt := 0.0, 0.0, -0.02, 0.0, steps*h/1e5 // the lean is towards +X
		for range 100_000 {
			sine, cosine := math.Sincos(lean)
			push := (float64(force) + pole*reach*spin*spin*sine) / (cart + pole)
			turning := (gravity*sine - cosine*push) / (reach * (4.0/3 - pole*cosine*cosine/(cart+pole)))
			speed, spin = speed+dt*(push-pole*reach*turning*cosine/(cart+pole)), spin+dt*turning
			x, lean = x+dt*speed, lean+dt*spin
		}
		got := []float32{r.AxisValues[2*index], r.AxisRates[2*index], -r.AxisValues[2*index+1] - 0.02, -r.AxisRates[2*index+1]}
		for k, want := range []float64{x, speed, lean, spin} {
			if math.Abs(float64(got[k])-want) > 0.015*math.Abs(want)+2e-4 {
				t.Errorf("under %g N, number %d of the state is %g, want %g", force, k, got[k], want)
			}
		}
	}
}

func TestAStepOfControlWaitsOnceAndAllocatesNothing(t *testing.T) {
	onBothBackends(t, func(t *testing.T, backend gpusim.Backend) {
		const copies = 100
		batch, bodies, axes := cartpoles(t, backend, copies)
		forces, pushes, done := slices.Repeat([]float32{1}, copies), slices.Repeat([]float32{0.1}, 3*copies), []int{3, 50}
		var r gpusim.Readings
		control := func() {
			if err := cmp.Or(batch.Reset(done), batch.SetMotorForces(axes[:1], forces), batch.ApplyLoads(bodies[1:], pushes, nil), batch.Steps(3), batch.Read(&r)); err != nil {
				t.Fatal(err)
			}
		}
		control()
		before := batch.World().Waits()
		if allocations := testing.AllocsPerRun(4, control); allocations != 0 || batch.World().Waits()-before != 5 {
			t.Errorf("five steps of control waited %d times, and each allocated %g times", batch.World().Waits()-before, allocations)
		}
		if r.AxisValues[2*3] >= r.AxisValues[2*4] || r.AxisValues[2*3] != r.AxisValues[2*50] {
			t.Errorf("the carts that were reset are at %g and %g, and another at %g", r.AxisValues[2*3], r.AxisValues[2*50], r.AxisValues[2*4])
		}
	})
}

func TestMemoryGrowsInProportionAndDispatchesDoNot(t *testing.T) {
	measure := func(copies int) (dispatches int, bytes int64) {
		w := startCopies(t, openGPU(t), "cartpole", copies).World()
		for _, k := range must(w.StepsTimed(2))(t)[1] {
			dispatches += k.Dispatches
		}
		return dispatches, w.Stats().MemoryBytes
	}
	few, small := measure(100)
	many, large := measure(10_000)
	if many != few || large > 100*small {
		t.Errorf("100 copies take %d dispatches and %d bytes, and 10,000 take %d and %d", few, small, many, large)
	}
}

func TestCopiesShareTheirTerrain(t *testing.T) {
	w := newWorld(t, cpu(), gpusim.DefaultSettings())
	w.add(fixture(must(gpusim.NewHeightfield(slices.Repeat([][]float32{make([]float32, 500)}, 500), 1))(t), vec{}))
	w.add(ball(vec{0, 0.5, 0}))
	batch := newBatch(t, cpu(), w.save(), 50)
	w.Run(1)
	if check(t, batch.Steps(1)); batch.World().Stats().MemoryBytes > 2*w.Stats().MemoryBytes {
		t.Errorf("50 copies take %d bytes, and one world %d", batch.World().Stats().MemoryBytes, w.Stats().MemoryBytes)
	}
}

func TestContactForcesBearEachCopysWeightAndRaysTurnWithTheirBody(t *testing.T) {
	onBothBackends(t, func(t *testing.T, backend gpusim.Backend) {
		w := newWorld(t, cpu(), sleepy())
		w.add(ground())
		def := crate(vec{0, 0.5, 0})
		def.Rotation = mgl32.QuatRotate(math.Pi/2, vec{0, 0, 1}) // so its -X points down
		id := w.add(def)
		batch := newBatch(t, backend, w.save(), 3)
		for index := range 3 {
			check(t, batch.InCopy(index, func(w *gpusim.World) error {
				p := def.Properties
				p.Mass, p.HasCenterOfMass, p.CenterOfMass = float32(1+index), true, vec{-0.1 * float32(index), 0, 0}
				return errors.Join(w.SetProperties(id, p), w.SetGravity(vec{float32(index), -10, 0}))
			}))
		}
		rays := []gpusim.FixedRay{{Body: id, Ray: gpusim.Ray{Origin: vec{1, 0, 0}, Direction: vec{-2, 0, 0}}}, {Body: id, Ray: gpusim.Ray{Direction: vec{1, 0, 0}, MaxDistance: 7}}}
		var r gpusim.Readings
		check(t, errors.Join(batch.Watch(gpusim.Watchlist{Contacts: []gpusim.BodyID{id}, Rays: rays}), batch.Steps(90), batch.Read(&r)))
		for index := range 3 {
			want := vec{-float32(index), 10, 0}.Mul(float32(1 + index))
			if got := vec(r.ContactForces[3*index:]); got.Sub(want).Len() > 0.01*want.Len() || math.Abs(float64(r.Distances[2*index])-1.5) > 1e-3 || r.Distances[2*index+1] != 7 {
				t.Errorf("copy %d feels %v, want %v, and its rays reach %v", index, got, want, r.Distances[2*index:][:2])
			}
		}
		check(t, batch.Watch(gpusim.Watchlist{Contacts: []gpusim.BodyID{id}, Bodies: []gpusim.BodyID{id}})) // which keeps the forces
		if check(t, errors.Join(batch.Reset([]int{1}), batch.Read(&r))); batch.World().Stats().Awake != 1 || r.ContactForces[4] != 0 || r.ContactForces[7] < 29 {
			t.Errorf("after a reset of the second, the copies count %+v and feel %v", batch.World().Stats(), r.ContactForces)
		}
	})
}

func TestACopyTakesASnapshotAndAPose(t *testing.T) {
	batch, _, axes := cartpoles(t, cpu(), 3)
	alone := startScene(t, cpu(), "cartpole").World()
	pose := []gpusim.JointPose{{Joint: axes[1].Joint, Angular: vec{0.3, 0, 0}}}
	check(t, errors.Join(batch.Steps(5), batch.Reset([]int{1}), batch.InCopy(1, func(w *gpusim.World) error { return w.PoseJoints(pose) })))
	own := []gpusim.JointPose{{Joint: alone.JointIDs()[1], Angular: pose[0].Angular}}
	check(t, errors.Join(alone.PoseJoints(own), alone.Submit(7), batch.Steps(7)))
	check(t, batch.InCopy(2, func(w *gpusim.World) error { return w.Restore(must(alone.Save())(t)) }))
	check(t, errors.Join(alone.Submit(3), batch.Steps(3)))
	if got, want := must(batch.AppendHashes(nil))(t), must(alone.Hash())(t); got[0] == want || got[1] != want || got[2] != want {
		t.Errorf("the copies have the hashes %x, and the world alone %x", got, want)
	}
}

func TestABatchRefusesWhatIsWrongAndChangesNothing(t *testing.T) {
	batch, bodies, axes := cartpoles(t, cpu(), 4)
	nan, rest := float32(math.NaN()), gpusim.BodyState{Rotation: upright}
	inCopy := func(use func(*gpusim.World) error) error { return batch.InCopy(2, use) }
	check(t, errors.Join(inCopy(func(w *gpusim.World) error { return w.SetGravity(vec{}) }), batch.Steps(2)))
	untouched := newBatch(t, cpu(), must(batch.World().Save())(t), 4)
	check(t, untouched.Restore(must(batch.Save())(t)))
	change := func(edit func(*gpusim.Properties)) error {
		return inCopy(func(w *gpusim.World) error {
			p := must(w.Properties(bodies[0]))(t)
			edit(&p)
			return w.SetProperties(bodies[0], p)
		})
	}
	other := startScene(t, cpu(), "ratio").World()
	for text, err := range map[string]error{
		"forces: must have 4 numbers":          batch.SetMotorForces(axes[:1], make([]float32, 5)),
		"copy 3: forces[3]":                    batch.SetMotorForces(axes[:1], []float32{1, 1, 1, nan}),
		"copy 0, axes[1]: Motor":               batch.SetMotorForces(axes, make([]float32, 8)),
		"axis is listed twice":                 batch.SetMotorForces([]gpusim.AxisID{axes[0], axes[0]}, slices.Repeat([]float32{1}, 8)),
		"copy 2: torques[7]":                   batch.ApplyLoads(bodies[:1], slices.Repeat([]float32{1}, 12), []float32{7: nan, 11: 0}),
		"body is listed twice":                 batch.ApplyLoads([]gpusim.BodyID{bodies[0], bodies[0]}, nil, nil),
		"bodies[0]: body 1.1: no such body":    batch.ApplyLoads(other.BodyIDs()[1:], nil, nil),
		"copies[1]: there is no copy 4":        batch.Reset([]int{0, 4}),
		"to[0]: there is no copy -1":           batch.Clone(0, []int{-1}),
		"states: must have 2 states":           batch.ResetTo([]int{1}, bodies, []gpusim.BodyState{rest}),
		"copy 3, body 0.1: states[1].Rotation": batch.ResetTo([]int{1, 3}, bodies[:1], []gpusim.BodyState{rest, {}}),
		"index: there is no copy 9":            batch.InCopy(9, nil),
		"steps: must be":                       batch.Steps(-1),
		"Rays[0]: Direction":                   batch.Watch(gpusim.Watchlist{Rays: make([]gpusim.FixedRay, 1)}),
		"copy 2: Type":                         change(func(p *gpusim.Properties) { p.Type = gpusim.Static }),
		"copy 2: Mass":                         change(func(p *gpusim.Properties) { p.Mass = nan }),
		"cannot lose a body":                   inCopy(func(w *gpusim.World) error { return w.RemoveBody(bodies[0]) }),
		"other than gravity":                   inCopy(func(w *gpusim.World) error { return w.SetSleep(true) }),
		"must wait until it returns":           inCopy((*gpusim.World).Step),
		"does not fit the batch":               inCopy(func(w *gpusim.World) error { return w.Restore(must(other.Save())(t)) }),
		"differ in their bodies":               batch.World().RemoveBody(bodies[0]),
		"get one from Batch.Save":              batch.Restore(nil),
	} {
		wantError(t, err, nil, text)
	}
	check(t, errors.Join(batch.Steps(3), untouched.Steps(3)))
	if !slices.Equal(must(batch.AppendHashes(nil))(t), must(untouched.AppendHashes(nil))(t)) {
		t.Error("the refused calls have left their mark")
	}
	for _, copies := range []int{0, -1, 1 << 25} {
		_, err := gpusim.NewBatch(cpu(), must(other.Save())(t), copies)
		wantError(t, err, nil, "copies")
	}
	check(t, batch.Close())
	wantError(t, batch.Steps(1), gpusim.ErrClosed, "")
	wantError(t, new(gpusim.Batch).Steps(1), gpusim.ErrClosed, "")
}

func FuzzBatchSnapshot(f *testing.F) {
	batch, _, _ := cartpoles(f, cpu(), 2)
	whole := must(must(batch.Save())(f).MarshalBinary())(f)
	for _, length := range []int{0, 15, 16, 17, 100, len(whole) - 1, len(whole)} {
		f.Add(whole[:length])
	}
	f.Add(append(slices.Clone(whole), 0))
	f.Fuzz(func(t *testing.T, data []byte) {
		var saved gpusim.BatchSnapshot
		if err := saved.UnmarshalBinary(data); err == nil && saved.Copies() == 2 {
			check(t, errors.Join(batch.Restore(&saved), batch.Steps(1)))
		} else if err == nil && len(data) != len(whole) || err != nil && slices.Equal(data, whole) {
			t.Errorf("%d of %d bytes give %v", len(data), len(whole), err)
		}
	})
}

func TestAFluidLiftsEachCopyByItsOwnGravity(t *testing.T) {
	w, moon := newWorld(t, cpu(), withEvents()), vec{0, -1.62, 0}
	w.add(at(gpusim.Box{Size: vec{1, 1, 1}}, vec{}))
	check(t, w.SetFields(gpusim.ForceField{Kind: gpusim.Fluid, Level: 0.2, Density: 3, Drag: 1}))
	batch := newBatch(t, cpu(), w.save(), 3)
	check(t, batch.InCopy(1, func(w *gpusim.World) error { return w.SetGravity(moon) }))
	check(t, batch.Steps(10))
	check(t, w.SetGravity(moon))
	w.Run(10)
	if hashes := must(batch.AppendHashes(nil))(t); hashes[1] != w.hash() {
		t.Errorf("the copies have the hashes %x, and copy 1 alone %x", hashes, w.hash())
	}
}

func TestWhatIsWatchedAndThenRemovedReadsAsZero(t *testing.T) {
	w := newWorld(t, cpu(), gpusim.DefaultSettings())
	w.add(ground())
	start := crate(vec{0, 0.5, 0})
	start.Velocity = vec{1, 0, 0}
	id := w.add(start)
	batch := newBatch(t, cpu(), w.save(), 2)
	all := batch.World()
	leash := func(id gpusim.BodyID) gpusim.JointID {
		def := gpusim.BallJoint(id, gpusim.BodyID{}, start.Position)
		def.Linear = [3]gpusim.JointAxis{}
		return must(all.AddJoint(def))(t)
	}
	joint := leash(id)
	check(t, batch.Watch(gpusim.Watchlist{
		Bodies: []gpusim.BodyID{id}, Contacts: []gpusim.BodyID{id}, Axes: []gpusim.AxisID{{Joint: joint}},
		Rays: []gpusim.FixedRay{{Body: id, Ray: gpusim.Ray{Direction: vec{0, -1, 0}}}},
	}))
	zeroArrays := func() (count int) {
		var r gpusim.Readings
		check(t, errors.Join(batch.Steps(2), batch.Read(&r)))
		for _, array := range [][]float32{r.Positions, r.Rotations, r.Velocities, r.ContactForces, r.AxisValues, r.AxisRates, r.Distances} {
			if slices.Min(array) == 0 && slices.Max(array) == 0 {
				count++
			}
		}
		return count
	}
	before := zeroArrays()
	check(t, all.RemoveBody(id))
	removed := zeroArrays()
	leash(must(all.AddBody(start))(t)) // in the same slots
	if replaced := zeroArrays(); before != 0 || removed != 7 || replaced != 7 {
		t.Errorf("of 7 arrays, %d are zero at first, %d after the removal, and %d once others have the slots", before, removed, replaced)
	}
}

func TestAResetCopyMeetsTheFieldsThatTheBatchHasNow(t *testing.T) {
	w := newWorld(t, cpu(), sleepy())
	w.add(ground())
	id := w.add(crate(vec{0, 0.5, 0}))
	if w.Run(60); !must(w.Body(id))(t).Asleep {
		t.Fatal("the start has no sleeper for the fields to wake")
	}
	batch := newBatch(t, cpu(), w.save(), 2)
	check(t, errors.Join(batch.Steps(5), batch.World().Blast(vec{1, 0, 0}, 3, 5), batch.Steps(10)))
	check(t, errors.Join(batch.Reset([]int{1}), w.SetFields(batch.World().Settings().Fields.List...)))
	for step := range 15 {
		if must(batch.AppendHashes(nil))(t)[1] != w.hash() {
			t.Fatalf("%d steps after its reset, the copy differs from its start alone with the batch's fields", step)
		}
		check(t, errors.Join(batch.Steps(1), w.Step()))
	}
}

func TestASlotIsReusedAsAloneWhenAJointIsRemovedInTheStepThatBreaksAnother(t *testing.T) {
	for removed := range 2 {
		w := newWorld(t, cpu(), gpusim.DefaultSettings())
		id := w.add(ball(vec{}))
		def := gpusim.BallJoint(id, gpusim.BodyID{}, vec{})
		def.BreakForce = 1
		joints := must(w.AddJoints([]gpusim.JointDef{def, def}))(t)
		all, each := newBatch(t, cpu(), w.save(), 2), newBatch(t, cpu(), w.save(), 2)
		remove := func(w *gpusim.World) error { return w.RemoveJoint(joints[removed]) }
		check(t, errors.Join(remove(w.World), remove(all.World()), each.InCopy(0, remove), w.Step(), all.Steps(1), each.Steps(1)))
		resumed := newWorld(t, cpu(), gpusim.DefaultSettings())
		check(t, resumed.Restore(must(each.World().Save())(t)))
		want := must(w.AddJoint(def))(t)
		if inAll, inOne := must(all.World().AddJoint(def))(t), must(resumed.AddJoint(def))(t); inAll != want || inOne != want {
			t.Errorf("the next is %v in a batch, %v in one copy, and %v alone", inAll, inOne, want)
		}
	}
}

func TestABatchsBodiesCanBeReadStraightAfterItsJointsHaveChanged(t *testing.T) {
	w := newWorld(t, cpu(), weightless())
	id := w.add(ball(vec{}))
	few := w.save()
	must(w.AddJoint(gpusim.BallJoint(id, w.add(ball(vec{2, 0, 0})), vec{1, 0, 0})))(t)
	for name, read := range map[string]func(*gpusim.World) int{
		"Bodies":  func(w *gpusim.World) int { return len(must(w.Bodies(w.BodyIDs()))(t)) },
		"Tracker": func(w *gpusim.World) int { return len(must(must(w.NewTracker())(t).AppendMoved(nil))(t)) },
	} {
		all := newBatch(t, cpu(), w.save(), 2).World()
		check(t, errors.Join(all.Step(), all.Restore(few)))
		must(all.AddBodies([]gpusim.BodyDef{ball(vec{4, 0, 0}), ball(vec{6, 0, 0})}))(t)
		if got := read(all); got != 3 {
			t.Errorf("%s gives %d bodies", name, got)
		}
	}
}

func TestGravityGoesBackToTheCommonOneInEveryCopyOrIsRefused(t *testing.T) {
	run := startCopies(t, cpu(), "cartpole", 2)
	batch, common := run.Batch(), run.World().Settings().Gravity
	check(t, batch.InCopy(1, func(w *gpusim.World) error { return w.SetGravity(vec{0, -1, 0}) }))
	wantError(t, batch.World().SetGravity(common), errors.ErrUnsupported, "change gravity")
	check(t, errors.Join(run.Apply([]byte(`{"gravity": [0, -9.81, 0]}`)), batch.Steps(1)))
	if hashes := must(batch.AppendHashes(nil))(t); hashes[0] != hashes[1] {
		t.Error("the scene's input has left a copy its own gravity")
	}
}

func TestARestoreKeepsAWatchlistWithARemovedBody(t *testing.T) {
	batch, bodies, _ := cartpoles(t, cpu(), 2)
	check(t, errors.Join(batch.World().RemoveBody(bodies[1]), batch.Steps(2)))
	saved := must(batch.Save())(t)
	var want, got gpusim.Readings
	check(t, errors.Join(batch.Steps(2), batch.Read(&want), batch.Restore(saved), batch.Steps(2), batch.Read(&got)))
	if len(want.Positions) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("it reads %v after the restore, and read %v before", got, want)
	}
}
