package apitest

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/test/intercept"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/internal/test/testbed"
	"github.com/gpusim/gpusim/scene"
)

// haltCounter notes why queues were halted after their first step.
type haltCounter struct {
	device.Store
	halts map[string]int
}

func (s haltCounter) Run(job *device.Job) (layout.Counters, error) {
	c, err := s.Store.Run(job)
	switch {
	case job.Queued || c.Halted == 0:
	case c.Paused != 0 && c.Stopped != 0:
		s.halts["a stopped body"]++
	case c.Paused != 0:
		s.halts["a broken joint"]++
	case c.Steps == 0:
	case c.Drowsy != 0:
		s.halts["an island that falls asleep"]++
	case c.MustWake != 0:
		s.halts["an island that wakes"]++
	default:
		s.halts["an overflow"]++
	}
	return c, err
}

func (s haltCounter) CopyFrom(source device.Store, room layout.Counts, parts []device.Part) error {
	return s.Store.CopyFrom(source.(haltCounter).Store, room, parts)
}

// shower adds balls that meet only after some steps, so that the buffers overflow inside a queue.
func (w world) shower(d dice) {
	centre := vec{d.between(-3, 3), 6, d.between(-3, 3)}
	for range 24 {
		offset := d.vec(1).Normalize().Mul(4)
		def := at(gpusim.Sphere{Radius: 0.4}, centre.Add(offset))
		def.Velocity = offset.Mul(-d.between(5, 8))
		w.add(def)
	}
}

// carom sends a ball at another, which the blow drives through the floor some steps later.
func (w world) carom(d dice) {
	place := vec{d.between(5, 20), 0.3, d.between(5, 20)}
	heavy := at(gpusim.Sphere{Radius: 0.5}, place.Add(vec{0, d.between(4, 12), 0}))
	heavy.Mass, heavy.Velocity = 1000, vec{0, -100, 0}
	w.add(at(gpusim.Sphere{Radius: 0.1}, place))
	w.add(heavy)
}

// wantTracked holds what a tracker has said so far against a read of every body.
func (w world) wantTracked(tracker *gpusim.Tracker, known map[gpusim.BodyID]gpusim.BodyState, want []gpusim.BodyState) {
	w.T.Helper()
	for _, moved := range must(tracker.AppendMoved(nil))(w.T) {
		known[moved.ID] = moved.State
	}
	for i, id := range w.BodyIDs() {
		if known[id] != want[i] {
			w.T.Fatalf("step %d: the tracker has %v at %+v, and it is at %+v", w.StepNumber(), id, known[id], want[i])
		}
	}
}

func mixQueues(t *testing.T, backend gpusim.Backend, seed uint64, moves int) {
	d, settings := newDice(seed, 21), withEvents()
	settings.Substeps, settings.Sleep, settings.SleepSpeed, settings.SleepTime = 2, seed%4 != 3, oneOf[float32](d, 1, 4), 0.05
	queued, single := newWorld(t, backend, settings), newWorld(t, testbed.CPU(), settings)
	both := func(change func(world, dice)) {
		seed := d.Uint64()
		change(queued, newDice(seed, 1))
		change(single, newDice(seed, 1))
	}
	both(func(w world, _ dice) { w.heap(12) })
	ring, saved := queued.history(1), single.save()
	check(t, ring.Save())
	tracker, known := must(queued.NewTracker())(t), map[gpusim.BodyID]gpusim.BodyState{}
	for range moves {
		for range d.IntN(4) {
			both(oneOf(d, world.editAtRandom, world.editAtRandom, world.editJointAtRandom, world.carom))
		}
		switch d.IntN(10) {
		case 0:
			both(world.shower)
		case 1:
			check(t, ring.Save())
			saved = single.save()
		case 2: // with steps still owed
			check(t, errors.Join(queued.Submit(3), ring.Restore(saved.StepNumber()), single.Restore(saved)))
		case 3:
			check(t, errors.Join(queued.Submit(3), queued.Restore(saved), single.Restore(saved)))
		}
		check(t, oneOf(d, tracker.Ask, func() error { return queued.AskBodies(queued.BodyIDs()) }, queued.Wait)())
		steps := oneOf(d, 1, 2, 5, 9, 20)
		check(t, queued.Submit(steps))
		single.Run(steps)
		if got, want := must(queued.Events())(t), must(single.Events())(t); !slices.Equal(got, want) {
			t.Fatalf("step %d has the events\n%v\nand after single steps\n%v", single.StepNumber(), got, want)
		}
		states := must(single.Bodies(single.BodyIDs()))(t)
		if !slices.Equal(must(queued.AppendBodies(nil, queued.BodyIDs()))(t), states) {
			t.Fatalf("step %d has other states than after single steps", single.StepNumber())
		}
		queued.wantTracked(tracker, known, states)
		if d.IntN(2) == 0 && !bytes.Equal(queued.bytes(), single.bytes()) {
			t.Fatalf("step %d has another snapshot than after single steps", single.StepNumber())
		}
	}
}

var queues = length.Count("queues", 24, 200, "how many random runs hold queued steps against single ones")

func TestQueuedStepsAlwaysMatchSingleOnes(t *testing.T) {
	halts := map[string]int{}
	for seed := range uint64(*queues) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			backend, moves := testbed.CPU(), 40
			switch seed % 24 {
			case 0, 1:
				backend, moves = openGPU(t), 25
			case 2:
				backend, moves = lockstep(t), 10
			}
			mixQueues(t, intercept.Stores(backend, func(s device.Store) device.Store { return haltCounter{s, halts} }), seed, moves)
		})
	}
	for _, cause := range []string{"a stopped body", "a broken joint", "an island that falls asleep", "an island that wakes", "an overflow"} {
		if halts[cause] < 5 {
			t.Errorf("only %d queues were halted by %s: the runs test too little", halts[cause], cause)
		}
	}
}

func startScene(t *testing.T, backend gpusim.Backend, name string) *scene.Run {
	run := must(must(scene.Open(name))(t).Start(backend))(t)
	t.Cleanup(func() { check(t, run.Close()) })
	return run
}

func TestAHundredQueuedStepsSeldomWait(t *testing.T) {
	onBothBackends(t, func(t *testing.T, backend gpusim.Backend) {
		run := startScene(t, backend, "pile:200")
		for _, most := range []int{5, 1} { // at first the buffers grow
			before := run.World().Waits()
			check(t, run.Steps(100))
			if waits := run.World().Waits() - before; waits > most {
				t.Errorf("up to step %d there were %d waits, want at most %d", run.World().StepNumber(), waits, most)
			}
		}
	})
}

func TestQueuedStepsOfASceneGetTheirInputs(t *testing.T) {
	queued, single := startScene(t, cpu(), "inputs"), startScene(t, cpu(), "inputs")
	for _, steps := range []int{0, 1, 7, 100, 192} {
		check(t, queued.Steps(steps))
		for range steps {
			check(t, single.Step())
		}
		if must(queued.World().Hash())(t) != must(single.World().Hash())(t) {
			t.Fatalf("the hashes differ at step %d", single.World().StepNumber())
		}
	}
	wantError(t, queued.Steps(-1), nil, "negative")
	wantError(t, queued.World().Submit(-1), nil, "steps")
}

func TestAGamesFrameWaitsTwiceAndItsDriverAllocatesNothing(t *testing.T) {
	onBothBackends(t, func(t *testing.T, backend gpusim.Backend) {
		w := startScene(t, backend, "pile:200").World()
		check(t, errors.Join(w.SetEvents(gpusim.EventSettings{Enabled: true}), w.Submit(60)))
		driver, ids := must(gpusim.NewDriver(w, 5))(t), w.BodyIDs()
		var events []gpusim.Event
		driver.BeforeStep = func(int) error { return w.ApplyForce(ids[len(ids)-1], vec{0.1, 0, 0}) }
		driver.AfterStep = func(int) (err error) {
			events, err = w.AppendEvents(events[:0])
			return err
		}
		frame := func() {
			_, err := driver.Advance(h)
			for i := 0; i < len(ids) && err == nil; i++ {
				_, err = driver.Pose(ids[i])
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		for warm := range 6 {
			before := w.Waits()
			frame()
			_, found, err := w.CastRay(gpusim.Ray{Origin: vec{0, 50, 0}, Direction: vec{0, -1, 0}})
			if check(t, err); !found || len(events) == 0 || warm > 0 && w.Waits()-before != 2 {
				t.Errorf("frame %d has %d waits and %d events, and its ray hit: %v", warm, w.Waits()-before, len(events), found)
			}
		}
		if allocations := testing.AllocsPerRun(10, frame); allocations != 0 {
			t.Errorf("a frame allocates %g times", allocations)
		}
		before := w.Waits()
		must(driver.Advance(3 * h))(t)
		if waits := w.Waits() - before; waits != 3 {
			t.Errorf("a frame of three steps has %d waits", waits)
		}
	})
}

func TestATrackerListsOnlyWhatMoved(t *testing.T) {
	w := newWorld(t, cpu(), weightless())
	still, moving := w.add(ball(vec{})), w.add(glider(vec{0, 5, 0}))
	tracker := must(w.NewTracker())(t)
	wantMoved := func(want ...gpusim.BodyID) {
		t.Helper()
		moved := must(tracker.AppendMoved(nil))(t)
		if !slices.EqualFunc(moved, want, func(m gpusim.MovedBody, id gpusim.BodyID) bool { return m.ID == id }) {
			t.Errorf("got %v, want %v", moved, want)
		}
	}
	wantMoved(still, moving)
	wantMoved()
	before := w.Waits()
	check(t, errors.Join(tracker.Ask(), w.Submit(10)))
	if wantMoved(moving); w.Waits() != before+1 {
		t.Errorf("ten steps and a read waited %d times", w.Waits()-before)
	}
	check(t, w.SetPose(still, vec{0, -5, 0}, upright))
	wantMoved(still)
}
