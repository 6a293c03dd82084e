package crosstest

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/scene/model"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/internal/test/scenetest"
	"github.com/gpusim/gpusim/internal/test/testbed"
	"github.com/gpusim/gpusim/parity"
	"github.com/gpusim/gpusim/scene"
)

var (
	scenes = length.Count("scenes", 6, 300, "how many random scenes to run on the CPU")
	onGPU  = length.Count("gpu-scenes", 1, 12, "how many of them to run on the GPU too")
	keep   = flag.String("keep", "", "a folder for the file of each scene that fails")

	check = testbed.Check
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return value
	}
}

// trial is a scene, and what a straight run of it gave.
type trial struct {
	seed   uint64
	text   []byte
	hashes []uint64 // by step
	events [][]gpusim.Event
	energy []float64
	seen   [][]any
	exact  bool
	met    map[string]bool // what has happened in any trial
}

func (c *trial) open(t *testing.T) *scene.Scene { return must(scene.Read("scene.json", c.text))(t) }

// look lists what the calls that read a world say of it, beside its hash and events.
func look(t *testing.T, w *gpusim.World) []any {
	var characters, vehicles []gpusim.BodyID
	for _, id := range w.BodyIDs() {
		p := must(w.Properties(id))(t)
		if p.Character.Enabled {
			characters = append(characters, id)
		}
		if model.HasWheels(p.Shape) {
			vehicles = append(vehicles, id)
		}
	}
	rays := make([]gpusim.Ray, 9)
	for i := range rays {
		rays[i] = gpusim.Ray{Origin: mgl32.Vec3{float32(i%3 - 1), 12, float32(i/3 - 1)}, Direction: mgl32.Vec3{0, -1, 0}, Radius: float32(i%2) / 4}
	}
	return slices.Concat(
		anys(must(w.CastRays(rays))(t)), anys(must(w.Grounds(characters...))(t)), anys(must(w.Wheels(vehicles...))(t)), anys(must(w.JointStates(w.JointIDs()))(t)),
	)
}

func anys[T any](values []T) (list []any) {
	for _, value := range values {
		list = append(list, value)
	}
	return list
}

func start(t *testing.T, s *scene.Scene, backend gpusim.Backend) *scene.Run {
	run := must(s.Start(backend))(t)
	t.Cleanup(func() { check(t, run.Close()) })
	return run
}

func (c *trial) runStraight(t *testing.T) {
	run := start(t, c.open(t), testbed.CPU())
	for w := run.World(); ; check(t, run.Step()) {
		c.hashes, c.events = append(c.hashes, must(w.Hash())(t)), append(c.events, must(w.Events())(t))
		c.energy = append(c.energy, must(w.Vitals())(t).Energy())
		c.seen = append(c.seen, look(t, w))
		for _, seen := range c.seen[w.StepNumber()] {
			if ground, is := seen.(gpusim.Ground); is && ground.Body != (gpusim.BodyID{}) {
				c.met["character on the ground"] = true
			}
			if wheel, is := seen.(gpusim.WheelState); is && wheel.Load > 0 {
				c.met["loaded wheel"] = true
			}
		}
		if energy := c.energy[w.StepNumber()]; math.IsNaN(energy) || math.IsInf(energy, 0) {
			t.Fatalf("the energy is %g at step %d", energy, w.StepNumber())
		}
		for _, event := range c.events[w.StepNumber()] {
			c.met[event.Type.String()] = true
			c.met["sensor"] = c.met["sensor"] || event.Sensor != gpusim.BodyID{}
		}
		if w.StepNumber() == steps {
			c.met["sleep"] = c.met["sleep"] || slices.ContainsFunc(must(w.Bodies(w.BodyIDs()))(t), func(s gpusim.BodyState) bool { return s.Asleep })
			return
		}
	}
}

// follow takes a run to a step, in queues of several.
func (c *trial) follow(t *testing.T, run *scene.Run, until int) {
	t.Helper()
	for w := run.World(); w.StepNumber() < until; {
		check(t, run.Steps(min(7, until-w.StepNumber())))
		if step := w.StepNumber(); must(w.Hash())(t) != c.hashes[step] {
			t.Fatalf("the hash differs by step %d", step)
		} else if !slices.Equal(must(w.Events())(t), c.events[step]) {
			t.Fatalf("the events of step %d differ", step)
		}
		var all []any
		if run.Batch() == nil {
			all = look(t, w)
		} else { // whose world also lists a joint that has broken only in this copy
			check(t, run.Batch().InCopy(0, func(w *gpusim.World) error { all = look(t, w); return nil }))
		}
		for i, seen := range all {
			if want := c.seen[w.StepNumber()][i]; seen != want {
				t.Fatalf("step %d has the %T\n%+v\nand not\n%+v", w.StepNumber(), seen, seen, want)
			}
		}
	}
}

func (c *trial) checkParity(t *testing.T, backend gpusim.Backend) {
	if must(parity.Check(c.open(t), backend, testbed.CPU(), steps, nil))(t) != c.hashes[steps] {
		t.Error("the hash in lockstep is not that of the straight run")
	}
}

// checkResuming changes the back end twice, each time through the bytes of a snapshot.
func (c *trial) checkResuming(t *testing.T, other gpusim.Backend) {
	first := 1 + int(c.seed*7%lastInput)
	run := start(t, c.open(t), testbed.CPU())
	for i, backend := range []gpusim.Backend{other, testbed.CPU()} {
		c.follow(t, run, first+i*40)
		s, snapshot := c.open(t), new(gpusim.Snapshot)
		check(t, snapshot.UnmarshalBinary(must(must(run.World().Save())(t).MarshalBinary())(t)))
		check(t, s.Resume(snapshot))
		run = start(t, s, backend)
	}
	c.follow(t, run, steps)
}

// checkRollback goes back over steps in which the world was also disturbed.
func (c *trial) checkRollback(t *testing.T, backend gpusim.Backend) {
	run := start(t, c.open(t), backend)
	c.follow(t, run, lastInput+1)
	w := run.World()
	history := must(w.NewHistory(1))(t)
	check(t, history.Save())
	for i, id := range w.BodyIDs() {
		switch (i + int(c.seed)) % 5 {
		case 0:
			check(t, w.RemoveBody(id))
		case 1:
			check(t, w.SetEnabled(id, false))
		}
	}
	check(t, w.Submit(10))
	check(t, history.Restore(lastInput+1))
	c.follow(t, run, lastInput+30)
}

// checkBatch sends the neighbours of copy 0 their own ways, once the inputs that edit all copies are over.
func (c *trial) checkBatch(t *testing.T, backend gpusim.Backend) {
	s := c.open(t)
	s.Copies = 3
	run := start(t, s, backend)
	c.follow(t, run, lastInput+1)
	var other *gpusim.Snapshot
	check(t, run.Batch().InCopy(2, func(w *gpusim.World) error {
		if !c.exact {
			check(t, w.SetGravity(mgl32.Vec3{3, -9, 0}))
		}
		for _, id := range w.BodyIDs() {
			testbed.Rig{World: w, T: t}.Change(id, func(p *gpusim.Properties) { p.Mass, p.Friction = 1.5*p.Mass, p.Friction/2 })
		}
		other = must(w.Save())(t)
		return nil
	}))
	check(t, run.Batch().Clone(2, []int{1}))
	alone := testbed.NewRig(t, testbed.CPU(), s.Settings)
	check(t, alone.Restore(other))
	alone.Run(steps - other.StepNumber())
	c.follow(t, run, lastInput+20)
	saved := new(gpusim.BatchSnapshot)
	check(t, saved.UnmarshalBinary(must(must(run.Batch().Save())(t).MarshalBinary())(t)))
	check(t, run.Batch().Steps(3))
	check(t, run.Batch().Restore(saved))
	c.follow(t, run, steps)
	if hashes := must(run.Batch().AppendHashes(nil))(t); hashes[2] != must(alone.Hash())(t) || hashes[1] != hashes[2] {
		t.Error("the copy with other masses and gravity, or its clone, differs from its world alone")
	}
}

// checkReset has a copy start again among others that go on. A scene with inputs would no longer fit its start.
func (c *trial) checkReset(t *testing.T, backend gpusim.Backend) {
	batch := must(gpusim.NewBatch(backend, must(start(t, c.open(t), testbed.CPU()).World().Save())(t), 2))(t)
	defer batch.Close()
	first := 30 + int(c.seed%40)
	check(t, batch.Steps(first))
	check(t, batch.Reset([]int{0}))
	check(t, batch.Steps(steps-first))
	if hashes := must(batch.AppendHashes(nil))(t); hashes[0] != c.hashes[steps-first] || hashes[1] != c.hashes[steps] {
		t.Error("the copy that was reset, or its neighbour, differs from its world alone")
	}
}

func (c *trial) checkExport(t *testing.T) {
	var glb bytes.Buffer
	check(t, c.open(t).WriteGLB(&glb))
	for name, data := range map[string][]byte{"again.json": scenetest.JSON(t, c.open(t)), "again.glb": glb.Bytes()} {
		t.Run(name, func(t *testing.T) { c.follow(t, start(t, must(scene.Read(name, data))(t), testbed.CPU()), steps) })
	}
}

// Every spring starts slack, so what Vitals counts can only fall below its first value.
func (c *trial) checkEnergy(t *testing.T) {
	least := c.energy[0]
	for step, energy := range c.energy {
		least = min(least, energy)
		if gain, regained := energy/c.energy[0]-1, (energy-least)/c.energy[0]; !(gain < 1e-4 && regained < 0.02) {
			t.Fatalf("at step %d the energy is %.4f%% above the first, and %.2f%% of that above the least so far", step, 100*gain, 100*regained)
		}
	}
}

func TestAllFeaturesTogether(t *testing.T) {
	met, ran := map[string]bool{}, 0
	for seed := range uint64(*scenes) {
		k := [...]kind{driven, passive, lone}[seed%3]
		t.Run(fmt.Sprint(seed, " ", k), func(t *testing.T) {
			exact := seed%20 == 7
			c := &trial{seed: seed, text: must(randomScene(seed, k, exact))(t), exact: exact, met: met}
			ran++
			defer func() {
				if t.Failed() && *keep != "" {
					check(t, os.WriteFile(filepath.Join(*keep, fmt.Sprint(seed, ".json")), c.text, 0o600))
				}
			}()
			c.runStraight(t)
			t.Run("export", c.checkExport)
			if k == passive {
				t.Run("energy", c.checkEnergy)
			}
			others := map[string]gpusim.Backend{"threads": cpuref.New(cpuref.Threads(3))}
			defer others["threads"].Close()
			if seed < uint64(*onGPU) && !exact {
				others["gpu"] = testbed.GPU(t)
			}
			for name, backend := range others {
				t.Run(name+" parity", func(t *testing.T) { c.checkParity(t, backend) })
				t.Run(name+" resuming", func(t *testing.T) { c.checkResuming(t, backend) })
				t.Run(name+" rollback", func(t *testing.T) { c.checkRollback(t, backend) })
				if k != lone {
					t.Run(name+" batch", func(t *testing.T) { c.checkBatch(t, backend) })
				}
				if k == passive {
					t.Run(name+" reset", func(t *testing.T) { c.checkReset(t, backend) })
				}
			}
		})
	}
	for _, what := range []string{"begin", "end", "break", "sensor", "sleep", "character on the ground", "loaded wheel"} {
		if ran >= 6 && !met[what] {
			t.Errorf("there was no %s: the scenes test too little", what)
		}
	}
}
