package apitest

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/test/intercept"
	"github.com/gpusim/gpusim/internal/test/length"
)

// stepWatcher is a world's store that notes what its last finished step was told, and what it counted.
type stepWatcher struct {
	device.Store
	params   layout.Params
	counters layout.Counters
	// These add up over all jobs and copies.
	threads map[*device.Kernel]int
	copied  int
}

func (s *stepWatcher) Run(job *device.Job) (layout.Counters, error) {
	counters, err := s.Store.Run(job)
	if counters.Halted == 0 && slices.Contains(job.Kernels, pipeline.CommitBodies) {
		s.params, s.counters = job.Params, counters
	}
	for _, k := range job.Kernels {
		s.threads[k] += layout.InUse(k.Over, &job.Params, &counters)
	}
	return counters, err
}

func (s *stepWatcher) CopyFrom(source device.Store, room layout.Counts, parts []device.Part) error {
	for _, part := range parts {
		s.copied += part.End - part.First
		source.(*stepWatcher).copied += part.End - part.First
	}
	return s.Store.CopyFrom(source.(*stepWatcher).Store, room, parts)
}

// watchedWorld is one whose store a test can look into.
type watchedWorld struct {
	world
	store *stepWatcher
}

func newWatchedWorld(t testing.TB, backend gpusim.Backend, settings gpusim.Settings) (w watchedWorld) {
	w.world = newWorld(t, intercept.Stores(backend, func(s device.Store) device.Store {
		watcher := &stepWatcher{Store: s, threads: map[*device.Kernel]int{}}
		if w.store == nil {
			w.store = watcher
		}
		return watcher
	}), settings)
	return w
}

func recordsOf[T any](w watchedWorld, b *layout.Buffer, count uint32) []T {
	records := make([]T, count)
	check(w.T, w.store.Read(b, 0, layout.Words(records)))
	return records
}

// pairs lists those of the last step, each with its lower collider first.
func (w watchedWorld) pairs() (pairs []uint64) {
	count := w.store.counters.Pairs
	b := recordsOf[uint32](w, layout.PairsB, count)
	for i, a := range recordsOf[uint32](w, layout.PairsA, count) {
		pairs = append(pairs, uint64(min(a, b[i]))<<32|uint64(max(a, b[i])))
	}
	slices.Sort(pairs)
	return pairs
}

// pairsByBruteForce holds every bound against every other, in a world without joints or meshes.
func (w watchedWorld) pairsByBruteForce() (pairs []uint64) {
	bounds := recordsOf[layout.Bound](w, layout.Bounds, w.store.params.Colliders)
	for a := range bounds {
		for b := a + 1; b < len(bounds); b++ {
			p, q := &bounds[a], &bounds[b]
			either := p.Traits | q.Traits
			meet := max(p.Kind, q.Kind) == layout.BodyDynamic && (either&layout.TraitAsleep == 0 || either&layout.TraitRestless != 0)
			if either&layout.TraitSensor != 0 {
				meet = p.Traits&q.Traits&layout.TraitSensor == 0 && max(p.Kind, q.Kind) > layout.BodyStatic
			}
			if meet && p.Body != q.Body && p.Layer&q.Mask != 0 && q.Layer&p.Mask != 0 && !p.Low.AnyAbove(q.High) && !q.Low.AnyAbove(p.High) {
				pairs = append(pairs, uint64(a)<<32|uint64(b))
			}
		}
	}
	return pairs
}

func fixture(shape gpusim.Shape, position vec) gpusim.BodyDef {
	def := at(shape, position)
	def.Type = gpusim.Static
	return def
}

// tiles lays a floor of side × side static boxes of 1 m, whose top is at y = 0.
func tiles(side int) (defs []gpusim.BodyDef) {
	for i := range side * side {
		defs = append(defs, fixture(gpusim.Box{Size: vec{1, 1, 1}}, vec{float32(i%side - side/2), -0.5, float32(i/side - side/2)}))
	}
	return defs
}

// furnish adds a floor and bodies at rest on it, in slots that are all mixed up.
func (w world) furnish(d dice) {
	defs := tiles(13)
	for i := range 81 {
		defs = append(defs, at(gpusim.Box{Size: vec{0.5, 0.5, 0.5}}, vec{float32(i%9 - 4), 0.25, float32(i/9 - 4)}))
		defs[len(defs)-1].Bullet = i == 40
	}
	d.Shuffle(len(defs), func(i, j int) { defs[i], defs[j] = defs[j], defs[i] })
	must(w.AddBodies(defs))(w.T)
}

// editLevel makes a change of a kind that leaves a world of spheres and boxes, without joints.
func (w world) editLevel(d dice) {
	id, place := oneOf(d, w.BodyIDs()...), vec{d.between(-6, 6), d.between(0, 1), d.between(-6, 6)}
	switch d.IntN(10) {
	case 0:
		for range oneOf(d, 1, 40) {
			def := fixture(d.shape(0.6), place.Add(d.vec(2)).Add(vec{0, -2, 0}))
			def.Sensor, def.Layer = d.IntN(8) == 0, 1<<d.IntN(2)
			w.add(def)
		}
	case 1:
		for range oneOf(d, 1, 20) {
			check(w.T, w.RemoveBody(oneOf(d, w.BodyIDs()...)))
		}
	case 2:
		check(w.T, w.SetPose(id, place, d.rotation()))
	case 3:
		w.Change(id, func(p *gpusim.Properties) { p.Type = oneOf(d, gpusim.Dynamic, gpusim.Static, gpusim.Kinematic) })
	case 4:
		w.Change(id, func(p *gpusim.Properties) { p.Watched, p.Name = !p.Watched, "seen" })
	case 5:
		shot := at(gpusim.Sphere{Radius: 0.1}, vec{place[0], 0.3, place[2]})
		shot.Velocity, shot.Bullet, shot.Restitution = vec{d.between(-300, 300), d.between(-40, 0), d.between(-300, 300)}, d.IntN(4) > 0, 0.9
		w.add(shot)
	case 6:
		sweeper := at(gpusim.Box{Size: vec{0.1, 0.4, 2}}, place)
		sweeper.Type, sweeper.Velocity, sweeper.Sensor = gpusim.Kinematic, vec{oneOf[float32](d, 3, 200), 0, 0}, d.IntN(4) == 0
		w.add(sweeper)
	case 7:
		w.drive(d, id, place)
	default:
		w.editBodyAtRandom(d)
	}
}

// twins are two worlds that are given the same. The second is restored from a snapshot before each step, and so never parks a body.
type twins struct {
	parking, fresh watchedWorld
	ring           *gpusim.History
	saved          map[int]*gpusim.Snapshot // the steps of the ring
	driver         *gpusim.Driver
}

func (p *twins) both(d dice, change func(world, dice)) {
	seed := d.Uint64()
	change(p.parking.world, newDice(seed, 1))
	change(p.fresh.world, newDice(seed, 1))
}

func (p *twins) step(t *testing.T) {
	t.Helper()
	check(t, p.fresh.Restore(p.fresh.save()))
	want := p.fresh.steps(1)
	if frame := must(p.driver.Advance(1.0 / 60))(t); frame.Steps != 1 {
		t.Fatalf("the driver took %d steps", frame.Steps)
	}
	step := p.parking.StepNumber()
	if got := must(p.parking.Events())(t); !slices.Equal(got, want) {
		t.Fatalf("step %d has the events %v, and without parking %v", step, got, want)
	}
	if got, want := p.parking.pairs(), p.fresh.pairs(); !slices.Equal(got, want) {
		t.Fatalf("step %d has the pairs %x, and without parking %x", step, got, want)
	}
}

// wantDrawnAt holds the driver, whose frames end on a step, against the states before that step.
func (p *twins) wantDrawnAt(t *testing.T, ids []gpusim.BodyID, states []gpusim.BodyState) {
	t.Helper()
	for i, id := range ids {
		if pose := must(p.driver.Pose(id))(t); pose.Position.Sub(states[i].Position).Len() > 1e-3 {
			t.Fatalf("step %d: %v is drawn at %v, and was at %v", p.parking.StepNumber(), id, pose.Position, states[i].Position)
		}
	}
}

func (p *twins) save(t *testing.T) {
	check(t, p.ring.Save())
	oldest, newest := p.ring.Range()
	for step := range p.saved {
		if step < oldest || step > newest {
			delete(p.saved, step)
		}
	}
	p.saved[newest] = p.fresh.save()
}

func (p *twins) goBack(t *testing.T, d dice) {
	oldest, newest := p.ring.Range()
	if step := oldest + d.IntN(newest-oldest+1); p.saved[step] != nil {
		check(t, p.ring.Restore(step))
		check(t, p.fresh.Restore(p.saved[step]))
	}
}

var levels = length.Count("levels", 6, 60, "how many random runs test the parking of static and sleeping bodies")

func TestParkingChangesNoResult(t *testing.T) {
	var withStatic, withSleepers int
	for seed := range uint64(*levels) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			d, settings, backend, moves, plain := newDice(seed, 11), sleepy(), cpu(), 200, seed%2 == 0
			settings.Substeps, settings.SleepSpeed, settings.SleepTime, settings.Sleep = 2, 1, 0.03, seed%3 != 2
			if seed%30 == 1 {
				backend, moves = lockstep(t), 60
			}
			p := twins{parking: newWatchedWorld(t, backend, settings), fresh: newWatchedWorld(t, cpu(), settings), saved: map[int]*gpusim.Snapshot{}}
			p.ring, p.driver = p.parking.history(12), newDriver(p.parking.world)
			p.both(d, world.furnish)
			p.save(t)
			for range moves {
				switch kind := d.IntN(24); {
				case kind < 4:
					p.both(d, world.editLevel)
				case kind < 6 && !plain:
					p.both(d, world.stirAtRandom)
				case kind == 6:
					p.goBack(t, d)
				}
				if d.IntN(4) == 0 {
					p.save(t)
				}
				if d.IntN(3) == 0 && p.parking.hash() != p.fresh.hash() {
					t.Fatalf("the hash differs before step %d", p.parking.StepNumber()+1)
				}
				if plain && d.IntN(6) == 0 {
					p.parking.checkQueries(t, d)
				}
				ids, before := p.parking.BodyIDs(), must(p.fresh.Bodies(p.fresh.BodyIDs()))(t)
				p.step(t)
				if plain {
					p.wantDrawnAt(t, ids, before)
				}
				if plain && !slices.Equal(p.parking.pairs(), p.parking.pairsByBruteForce()) {
					t.Fatalf("the pairs of step %d are not those of brute force", p.parking.StepNumber())
				}
				withStatic += int(min(p.parking.store.params.StaticLeaves, 1))
				withSleepers += int(min(p.parking.store.params.SleeperLeaves, 1))
			}
			if !bytes.Equal(p.parking.bytes(), p.fresh.bytes()) {
				t.Error("the snapshots differ in the end")
			}
		})
	}
	if withStatic < 100**levels || withSleepers < 50**levels {
		t.Errorf("%d steps had parked static bodies, and %d parked sleepers: the runs test too little", withStatic, withSleepers)
	}
}

// checkQueries holds rays and regions against brute force. They pass through sensors and disabled bodies.
func (w world) checkQueries(t *testing.T, d dice) {
	t.Helper()
	solids := slices.DeleteFunc(w.solids(), func(s solid) bool {
		p := must(w.Properties(s.id))(t)
		return p.Sensor || p.Disabled
	})
	w.checkRaysAmong(t, solids, d, 20)
	w.checkOverlapsAmong(t, solids, d, 3)
}
