package apitest

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/test/intercept"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/internal/test/testbed"
)

// playground is a small world with every feature.
type playground struct {
	start          *gpusim.Snapshot
	loose, simple  []gpusim.BodyID // dynamic bodies; those whose shape may differ
	paddle, zone   gpusim.BodyID
	walkers, carts []gpusim.BodyID
	motors         []gpusim.AxisID
	joints         []gpusim.JointID
}

func newPlayground(t *testing.T, d dice, seed uint64) playground {
	settings := withEvents()
	settings.Substeps, settings.Sleep, settings.SleepSpeed, settings.SleepTime = 2, seed%3 != 2, 3, 0.05
	if seed%4 == 3 {
		settings.Solver = gpusim.GaussSeidel
	}
	w := newWorld(t, cpu(), settings)
	var p playground
	p.simple = w.heap(oneOf(d, 7, 7, 40))[1:]
	for i := range 9 { // with these the obstacles need a tree
		w.add(fixture(gpusim.Box{Size: vec{0.05, 2, 3}}, vec{float32(4 + i), 1, float32(i%2 - 1)}))
	}
	if seed%2 == 1 {
		hills := must(gpusim.NewHeightfield([][]float32{{0.3, 0.1, 0.2}, {0.1, 0, 0.1}, {0.2, 0.1, 0.4}}, 1))(t)
		stool := must(gpusim.NewCompound([]gpusim.Part{{Shape: d.shape(0.5)}, {Shape: gpusim.Capsule{Radius: 0.2, Height: 0.3}, Position: vec{0.5, 0, 0}}}))(t)
		w.add(fixture(hills, vec{-4, 0.1, 0}))
		p.loose = append(p.loose, w.add(at(stool, vec{-4, 0.9, 0})))
	}
	zone, paddle, bullet := fixture(gpusim.Sphere{Radius: 1.5}, vec{1, 1, 1}), at(gpusim.Box{Size: vec{0.2, 1, 2}}, vec{-2, 0.6, 1}), at(gpusim.Sphere{Radius: 0.1}, vec{3, 0.1, 0})
	zone.Sensor, paddle.Type, bullet.Bullet = true, gpusim.Kinematic, true
	p.zone, p.paddle, p.simple = w.add(zone), w.add(paddle), append(p.simple, w.add(bullet))

	parent := theWorld
	for i := range 4 {
		link := w.add(at(gpusim.Box{Size: vec{0.8, 0.2, 0.2}}, vec{float32(i) + 0.5, 0.3, -3}))
		def := gpusim.HingeJoint(link, parent, vec{float32(i), 0.3, -3}, vec{0, 0, 1})
		def.Angular[0].Motor = gpusim.Motor{Mode: gpusim.MotorSpring, Stiffness: 20, Damping: 1, MaxForce: 50}
		def.BreakForce = 3000
		joint := w.join(def)
		parent, p.simple, p.joints, p.motors = link, append(p.simple, link), append(p.joints, joint), append(p.motors, gpusim.AxisID{Joint: joint, Axis: gpusim.AngularX})
	}
	links := p.simple[len(p.simple)-4:]
	w.join(gpusim.FilterJoint(p.simple[0], p.simple[1]))
	if seed%2 == 0 {
		w.join(gpusim.GearJoint(links[1], links[0], gpusim.Gear{Follower: p.motors[1], Leader: p.motors[0], Ratio: -0.5}))
	} else {
		w.join(gpusim.BallJoint(links[3], links[1], vec{3, 0.3, -3}))
	}
	if seed%3 != 1 { // a character, which meets the box that it is tied to only once that has broken off
		def := gpusim.DefaultCharacter(gpusim.Capsule{Radius: 0.3, Height: 0.6})
		def.Position = vec{-1, 0.6, -1.5}
		p.walkers = append(p.walkers, w.add(def))
		tie := gpusim.BallJoint(w.add(at(gpusim.Box{Size: vec{0.5, 0.5, 0.5}}, vec{-0.6, 0.25, -1.5})), p.walkers[0], vec{-0.8, 0.3, -1.5})
		tie.BreakForce = 200
		w.join(tie)
	}
	if seed%3 == 0 { // a cart on the ground, and one on a loose board that it meets only while they are not tied
		board := w.add(at(gpusim.Box{Size: vec{2, 0.1, 2}}, vec{0, 0.05, -6}))
		p.carts = append(p.carts, w.addCart(d, vec{0, 0.38, -6}), w.addCart(d, vec{3, 0.28, -6}))
		p.loose = append(p.loose, board, p.carts[0], p.carts[1])
		tie := gpusim.BallJoint(p.carts[0], board, vec{0, 0.2, -6})
		tie.BreakForce = 60
		w.join(tie)
	}
	p.loose = append(p.loose, p.simple...)
	w.Run(oneOf(d, 0, 0, 3, 21))
	p.start = w.save()
	return p
}

// lone is a copy's world alone, with what a reset must keep of its joints.
type lone struct {
	world
	joints map[gpusim.JointID]gpusim.JointDef
}

// edit makes the same change to any world for the same dice.
func (p *playground) edit(w world, d dice, joints map[gpusim.JointID]gpusim.JointDef) {
	id, place := oneOf(d, p.loose...), d.vec(1.5).Add(vec{1, 2, 1})
	for _, walker := range p.walkers {
		check(w.T, errors.Join(w.Walk(walker, d.vec(oneOf[float32](d, 0.1, 4))), w.Jump(walker, oneOf[float32](d, 0, 0, 2))))
	}
	for _, cart := range p.carts {
		check(w.T, w.Drive(cart, d.driving()))
	}
	switch d.IntN(9) {
	case 0:
		check(w.T, w.SetGravity(oneOf(d, vec{0, -9.81, 0}, d.vec(3).Add(vec{0, -d.between(2, 30), 0}))))
	case 1:
		w.Change(oneOf(d, p.simple...), func(p *gpusim.Properties) {
			p.Shape = oneOf(d, p.Shape, d.shape(d.between(0.2, 1.2)), gpusim.Shape(gpusim.Cylinder{Radius: 0.3, Height: d.between(0.2, 1)}))
		})
	case 2:
		w.Change(id, func(p *gpusim.Properties) {
			p.Mass, p.Friction, p.Restitution, p.RollingFriction = d.between(0.5, 5), d.Float32(), oneOf[float32](d, 0, 0.7), oneOf[float32](d, 0, 0, 0.1)
			p.CenterOfMass, p.Inertia = oneOf(d, vec{}, d.vec(0.05)), oneOf(d, vec{}, vec{0.2, 0.3, 0.4})
			p.HasCenterOfMass = p.CenterOfMass != vec{}
			p.SurfaceVelocity, p.OneWay = oneOf(d, vec{}, d.vec(2)), oneOf(d, vec{}, vec{}, vec{0, -1, 0})
			p.Locks, p.Mask, p.LinearDamping = oneOf(d, 0, 0, gpusim.LockRotation), oneOf[uint32](d, 1, 1, 1, 2), d.Float32()
		})
	case 3:
		joint, stiffness, most := oneOf(d, p.joints...), d.between(5, 50), d.between(0.1, 1)
		if def, err := w.Joint(joint); err == nil {
			def.Angular[0].Motor.Stiffness, def.BreakForce = stiffness, oneOf[float32](d, 3000, 30)
			def.Angular[0].Mode, def.Angular[0].Min, def.Angular[0].Max = gpusim.AxisLimited, -most, most
			check(w.T, w.SetJoint(joint, def))
			joints[joint] = def
		}
	case 4:
		check(w.T, w.SetPose(id, place, d.rotation()))
	case 5: // through the walls, were it not stopped
		check(w.T, errors.Join(w.SetPose(id, vec{3, 0.7, 0}, upright), w.SetVelocity(id, vec{d.between(100, 400), -20, 0})))
	case 6:
		check(w.T, w.SetTarget(p.paddle, vec{d.between(-2, 1), 0.6, 1}, upright))
	case 7: // a crowd, which overflows the buffers
		for _, id := range p.simple[:min(len(p.simple), 20)] {
			check(w.T, w.SetPose(id, place.Add(d.vec(0.6)), upright))
		}
	default:
		w.drive(d, id, place)
	}
}

// reset does what Batch.Reset promises to.
func (p *playground) reset(t *testing.T, w *lone) {
	gravity, own := w.Settings().Gravity, map[gpusim.BodyID]gpusim.Properties{}
	for _, id := range w.BodyIDs() {
		own[id] = must(w.Properties(id))(t)
	}
	w.world = newWorld(t, testbed.CPU(), p.start.Settings())
	check(t, w.Restore(p.start))
	for _, id := range w.BodyIDs() {
		check(t, w.SetProperties(id, own[id]))
	}
	for _, id := range p.joints {
		if def, differs := w.joints[id]; differs && slices.Contains(w.JointIDs(), id) {
			check(t, w.SetJoint(id, def))
		}
	}
	check(t, w.SetGravity(gravity))
}

// rivals are a batch, and each of its copies alone.
type rivals struct {
	t *testing.T
	playground
	batch *gpusim.Batch
	alone []lone
}

func (r *rivals) inCopy(index int, use func(world)) {
	r.t.Helper()
	check(r.t, r.batch.InCopy(index, func(w *gpusim.World) error { use(world{testbed.Rig{World: w, T: r.t}}); return nil }))
}

func (r *rivals) some(d dice) (copies []int) {
	for range 1 + d.IntN(2) {
		copies = append(copies, d.IntN(len(r.alone)))
	}
	return slices.Compact(copies)
}

func (r *rivals) become(index, from int) {
	joints := map[gpusim.JointID]gpusim.JointDef{}
	for id, def := range r.alone[from].joints {
		joints[id] = def
	}
	check(r.t, r.alone[index].Restore(r.alone[from].save()))
	r.alone[index].joints = joints
}

func (r *rivals) move(d dice) (what string) {
	t, copies := r.t, r.some(d)
	switch d.IntN(12) {
	case 0:
		check(t, r.batch.Reset(copies))
		for _, index := range copies {
			r.reset(t, &r.alone[index])
		}
		return "a reset"
	case 1:
		var states []gpusim.BodyState
		for _, index := range copies {
			s, id, w := gpusim.BodyState{Position: d.vec(1).Add(vec{0, 3, 0}), Rotation: d.rotation(), Velocity: d.vec(3), AngularVelocity: d.vec(3)}, r.loose[0], &r.alone[index]
			r.reset(t, w)
			check(t, errors.Join(w.SetPose(id, s.Position, s.Rotation), w.SetVelocity(id, s.Velocity), w.SetAngularVelocity(id, s.AngularVelocity)))
			states = append(states, s)
		}
		check(t, r.batch.ResetTo(copies, r.loose[:1], states))
		return "a reset to states"
	case 2:
		from := d.IntN(len(r.alone))
		check(t, r.batch.Clone(from, copies))
		for _, index := range copies {
			if index != from {
				r.become(index, from)
			}
		}
		return "a clone"
	case 3:
		var saved []byte
		r.inCopy(copies[0], func(w world) { saved = w.bytes() })
		w := newWorld(t, cpu(), withEvents())
		if check(t, w.Restore(must(parse(saved))(t))); w.hash() != r.alone[copies[0]].hash() || !slices.Equal(w.JointIDs(), r.alone[copies[0]].JointIDs()) {
			t.Fatalf("the snapshot of copy %d is not its world", copies[0])
		}
		return "a snapshot"
	case 4:
		values := make([]float32, len(r.alone)*len(r.motors))
		for index, w := range r.alone {
			for k, axis := range r.motors {
				values[index*len(r.motors)+k] = d.between(-0.5, 0.5)
				if err := w.SetMotorPositions([]gpusim.AxisID{axis}, values[index*len(r.motors)+k:][:1]); !errors.Is(err, gpusim.ErrNoSuchJoint) {
					check(t, err)
				}
			}
		}
		check(t, r.batch.SetMotorPositions(r.motors, values))
		return "controls"
	}
	for _, index := range copies {
		seed := d.Uint64()
		r.edit(r.alone[index].world, newDice(seed, 1), r.alone[index].joints)
		r.inCopy(index, func(w world) { r.edit(w, newDice(seed, 1), map[gpusim.JointID]gpusim.JointDef{}) })
	}
	return "edits"
}

func (r *rivals) step(d dice) {
	steps, pushed := oneOf(d, 1, 1, 1, 4, 9), r.loose[1:3]
	forces, torques := make([]float32, 3*len(pushed)*len(r.alone)), make([]float32, 3*len(pushed)*len(r.alone))
	if d.IntN(3) == 0 {
		for _, index := range r.some(d) {
			for k := range 6 {
				forces[6*index+k], torques[6*index+k] = d.between(-30, 30), oneOf(d, 0, d.Float32())
			}
		}
		check(r.t, r.batch.ApplyLoads(pushed, forces, torques))
	}
	check(r.t, r.batch.Steps(steps))
	for index, w := range r.alone {
		for range steps {
			for k, id := range pushed {
				check(r.t, errors.Join(w.ApplyForce(id, vec(forces[6*index+3*k:])), w.ApplyTorque(id, vec(torques[6*index+3*k:]))))
			}
			w.Run(1)
		}
	}
}

func (r *rivals) wantSameHashes(after string) {
	r.t.Helper()
	for index, hash := range must(r.batch.AppendHashes(nil))(r.t) {
		if w := r.alone[index]; hash != w.hash() {
			r.t.Fatalf("after %s, copy %d of %d has another hash than its world alone, at step %d", after, index, len(r.alone), w.StepNumber())
		}
	}
}

func (r *rivals) wantSameReadings() {
	r.t.Helper()
	var got gpusim.Readings
	check(r.t, r.batch.Read(&got))
	var events []gpusim.CopyEvent
	for index, w := range r.alone {
		for k, s := range must(w.Bodies(r.loose))(r.t) {
			i := index*len(r.loose) + k
			if vec(got.Positions[3*i:]) != s.Position || vec(got.Rotations[4*i:]) != s.Rotation.V || got.Rotations[4*i+3] != s.Rotation.W ||
				vec(got.Velocities[3*i:]) != s.Velocity || vec(got.AngularVelocities[3*i:]) != s.AngularVelocity {
				r.t.Fatalf("copy %d reads another state of %v than %+v", index, r.loose[k], s)
			}
		}
		for k, axis := range r.motors {
			s, _ := w.JointState(axis.Joint) // zero once it has broken
			if i := index*len(r.motors) + k; got.AxisValues[i] != s.Angular[0] || got.AxisRates[i] != s.AngularRate[0] {
				r.t.Fatalf("copy %d reads %g and %g of %v, which alone has %+v", index, got.AxisValues[i], got.AxisRates[i], axis, s)
			}
		}
		if hit, _, err := w.CastRay(plumb); err != nil || hit.Distance != got.Distances[index] {
			r.t.Fatalf("the fixed ray of copy %d reaches %g, and alone %g: %v", index, got.Distances[index], hit.Distance, err)
		}
		for _, event := range must(w.Events())(r.t) {
			events = append(events, gpusim.CopyEvent{Copy: index, Event: event})
		}
	}
	if got := must(r.batch.AppendEvents(nil))(r.t); !slices.Equal(got, events) {
		r.t.Fatalf("the copies have the events\n%v\nand their worlds alone\n%v", got, events)
	}
}

var plumb = gpusim.Ray{Origin: vec{1, 30, 1}, Direction: vec{0, -1, 0}}

// seenIn is what a world's own calls give.
func (p *playground) seenIn(w world, d dice) string {
	ray := gpusim.Ray{Origin: d.vec(2).Add(vec{0, 5, 0}), Direction: vec{0, -1, 0}, Radius: 0.3, Ignore: p.loose[1]}
	cast := gpusim.Query{Shape: d.shape(1), Position: ray.Origin, Direction: ray.Direction, Ignore: p.loose[1:2]}
	return fmt.Sprint(
		must(w.CastAll(cast))(w.T), must(w.Nearest(cast))(w.T), must(w.Contacts(p.loose...))(w.T), must(w.Grounds(p.walkers...))(w.T),
		w.StepNumber(), w.hash(), w.JointIDs(), must(w.JointStates(w.JointIDs()))(w.T), must(w.Bodies(p.loose))(w.T), must(w.Vitals())(w.T), must(w.Events())(w.T),
		must(w.Wheels(p.carts...))(w.T),
		must(w.Inside(p.zone))(w.T), must(w.CastRays([]gpusim.Ray{ray}))(w.T), must(w.Overlaps(gpusim.Region{Shape: d.shape(4), Position: d.vec(2)}))(w.T),
	)
}

func playAgainstLoneWorlds(t *testing.T, backend gpusim.Backend, seed uint64, moves int) {
	d := newDice(seed, 23)
	r := rivals{t: t, playground: newPlayground(t, d, seed)}
	r.batch = newBatch(t, backend, r.start, []int{3, 5, 2, 9, 1, 4, 7}[seed%7])
	check(t, r.batch.Watch(gpusim.Watchlist{Bodies: r.loose, Axes: r.motors, Contacts: r.loose[:2], Rays: []gpusim.FixedRay{{Ray: plumb}}}))
	for range r.batch.Copies() {
		w := newWorld(t, testbed.CPU(), withEvents())
		check(t, w.Restore(r.start))
		r.alone = append(r.alone, lone{w, map[gpusim.JointID]gpusim.JointDef{}})
	}
	for move := range moves {
		for range d.IntN(3) {
			if what := r.move(d); d.IntN(2) == 0 {
				r.wantSameHashes(what)
			}
		}
		if d.IntN(4) == 0 {
			r.wantSameReadings()
		}
		if move == moves/2 {
			var saved gpusim.BatchSnapshot
			check(t, saved.UnmarshalBinary(must(must(r.batch.Save())(t).MarshalBinary())(t)))
			check(t, errors.Join(r.batch.Reset([]int{0}), r.batch.Steps(2), r.batch.Restore(&saved)))
			for _, w := range r.alone { // a file holds nothing of a broken joint
				for id := range w.joints {
					if !slices.Contains(w.JointIDs(), id) {
						delete(w.joints, id)
					}
				}
			}
			r.wantSameHashes("a restore")
		}
		r.step(d)
		r.wantSameReadings()
		r.wantSameHashes("a step")
		index, seed := d.IntN(len(r.alone)), d.Uint64()
		r.inCopy(index, func(w world) {
			if got, want := r.seenIn(w, newDice(seed, 2)), r.seenIn(r.alone[index].world, newDice(seed, 2)); got != want {
				t.Fatalf("copy %d gives\n%s\nand its world alone\n%s", index, got, want)
			}
		})
	}
}

func newBatch(t testing.TB, backend gpusim.Backend, start *gpusim.Snapshot, copies int) *gpusim.Batch {
	batch := must(gpusim.NewBatch(backend, start, copies))(t)
	t.Cleanup(func() { check(t, batch.Close()) })
	return batch
}

func inWavesOf(t *testing.T, copies int) {
	usual := pipeline.LargestWave
	pipeline.LargestWave = copies
	t.Cleanup(func() { pipeline.LargestWave = usual })
}

var batches = length.Count("batches", 24, 200, "how many random runs hold each copy of a batch against its world alone")

func TestEachCopyMatchesItsWorldAlone(t *testing.T) {
	halts := map[string]int{}
	for seed := range uint64(*batches) {
		backend, moves, name := func(*testing.T) gpusim.Backend { return cpuref.New(cpuref.Threads(1 + int(seed%2))) }, 40, "cpu"
		switch seed % 24 {
		case 1, 3:
			backend, moves, name = func(t *testing.T) gpusim.Backend { return openGPU(t) }, 16, "gpu"
		case 0:
			backend, moves, name = func(t *testing.T) gpusim.Backend { return lockstep(t) }, 10, "gpu and cpu"
		}
		t.Run(fmt.Sprint(name, " seed ", seed), func(t *testing.T) {
			if seed%5 == 3 {
				inWavesOf(t, 4-int(seed%2)*2+int(seed%3))
			}
			playAgainstLoneWorlds(t, intercept.Stores(backend(t), func(s device.Store) device.Store { return haltCounter{s, halts} }), seed, moves)
		})
	}
	for _, cause := range []string{"a stopped body", "a broken joint", "an island that falls asleep", "an island that wakes", "an overflow"} {
		if halts[cause] < 3 {
			t.Errorf("only %d queues were halted by %s: the runs test too little", halts[cause], cause)
		}
	}
}
