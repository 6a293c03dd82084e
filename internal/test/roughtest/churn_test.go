package roughtest

import (
	"errors"
	"fmt"
	"runtime"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/test/length"
)

// churn replaces a body in every step, as a game does, each time with a shape that is new.
type churn struct {
	dice
	world    *gpusim.World
	entities *gpusim.Entities[int]
	history  *gpusim.History
	tally    struct{ sleepers, events, joints int }
}

const population = 24

func newChurn(backend gpusim.Backend, seed int, sleep, events bool) (c *churn, err error) {
	settings := gpusim.DefaultSettings()
	settings.Substeps, settings.Events.Enabled = 2, events
	settings.Sleep, settings.SleepSpeed, settings.SleepTime = sleep, 2, 0.05
	c = &churn{dice: newDice(seed)}
	if c.world, err = gpusim.NewWorld(backend, settings); err != nil {
		return nil, err
	}
	c.entities = gpusim.NewEntities[int](c.world)
	if c.history, err = c.world.NewHistory(4); err == nil {
		_, err = c.world.AddBody(ground())
	}
	return c, err
}

func (c *churn) shape() (gpusim.Shape, error) {
	size := c.vec(0.2).Add(vec{0.8, 0.8, 0.8})
	corners, triangles := tetrahedron(size)
	switch c.IntN(5) {
	case 0:
		for range c.IntN(8) {
			corners = append(corners, c.vec(0.5))
		}
		return gpusim.NewHull(corners)
	case 1:
		return gpusim.NewMesh(corners, triangles)
	case 2:
		return gpusim.NewCompound([]gpusim.Part{{Shape: gpusim.Box{Size: size}}, {Shape: gpusim.Sphere{Radius: 0.6}, Sensor: c.chance(2)}})
	}
	return gpusim.Box{Size: size}, nil
}

func (c *churn) replace(key int) error {
	shape, err := c.shape()
	if err != nil {
		return err
	}
	def := at(shape, c.vec(0.1).Add(vec{1.1 * float32(key%population), 0.6, 0}))
	def.Name, def.Type = fmt.Sprint("body ", key), oneOf(c.dice, gpusim.Dynamic, gpusim.Dynamic, gpusim.Dynamic, gpusim.Static)
	def.Sensor, def.Bullet = def.Type == gpusim.Static && c.chance(2), c.chance(8)
	if key >= population {
		err = c.entities.Remove(key - population)
	}
	if err = errors.Join(err, c.entities.Set(key, def)); err != nil || !c.chance(3) {
		return err
	}
	body, _ := c.entities.Body(key)
	neighbour, _ := c.entities.Body(key - 1)
	joint := gpusim.BallJoint(body, neighbour, def.Position)
	joint.BreakForce = oneOf[float32](c.dice, 0, 5)
	if _, err := c.world.AddJoint(joint); err != nil || !c.chance(4) {
		return err
	}
	return c.world.RemoveJoint(c.world.JointIDs()[0])
}

func (c *churn) steps(n int) error {
	for w := c.world; n > 0; n-- {
		if err := errors.Join(c.replace(w.StepNumber()), w.Step(), c.history.Save()); err != nil {
			return err
		}
		if n%16 == 0 {
			_, _, err := w.CastRay(gpusim.Ray{Origin: vec{-1, 0.5, 0}, Direction: vec{1, 0, 0}})
			if err = errors.Join(err, c.history.Restore(w.StepNumber())); err != nil {
				return err
			}
		}
		events, err := c.entities.Events()
		if err != nil {
			return err
		}
		stats := w.Stats()
		c.tally.events, c.tally.joints = c.tally.events+len(events), c.tally.joints+stats.Joints
		if oldest, known := c.entities.Body(w.StepNumber() - population); known && n%8 == 0 {
			if state, err := w.Body(oldest); err == nil && state.Asleep {
				c.tally.sleepers++
			}
		}
	}
	return nil
}

func heapBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// Buffers follow the busiest step so far, which rises ever more slowly. A leak of 32 bytes a step,
// there or on the heap, would exceed the allowance even in the short run.
func TestMemoryStaysFlatWhileBodiesComeAndGo(t *testing.T) {
	for _, c := range []struct {
		backend       gpusim.Backend
		sleep, events bool
		steps         int
	}{
		{cpuref.New(cpuref.Threads(1)), true, true, length.Pick(4000, 100_000)},
		{cpuref.New(cpuref.Threads(1)), false, false, length.Pick(4000, 100_000)},
		{cpuref.New(cpuref.Threads(1)), true, false, length.Pick(0, 100_000)},
		{cpuref.New(cpuref.Threads(1)), false, true, length.Pick(0, 100_000)},
		{openGPU(t), true, true, length.Pick(0, 100_000)},
	} {
		if c.steps == 0 {
			continue
		}
		t.Run(fmt.Sprintf("%s sleep=%v events=%v", c.backend.Name(), c.sleep, c.events), func(t *testing.T) {
			churn := must(newChurn(c.backend, 1, c.sleep, c.events))(t)
			defer func() { check(t, churn.world.Close()) }()
			check(t, churn.steps(c.steps/4))
			heap, buffers := heapBytes(), churn.world.Stats().MemoryBytes
			check(t, churn.steps(c.steps-c.steps/4))
			heap, growth := heapBytes()-heap, churn.world.Stats().MemoryBytes-buffers
			if c.backend.Name() == "cpu" {
				heap -= growth
			}
			t.Logf("the buffers grew from %d bytes by %d, and the rest of the heap by %d; %+v", buffers, growth, heap, churn.tally)
			ids := churn.world.BodyIDs()
			if growth > buffers/4 || heap > 90<<10 || ids[len(ids)-1].Index() > population+1 {
				t.Errorf("memory is not flat; the last id is %v", ids[len(ids)-1])
			}
			if tally := churn.tally; tally.sleepers > 0 != c.sleep || tally.events > 0 != c.events || tally.joints == 0 {
				t.Errorf("the run did not do what it should test: %+v", tally)
			}
		})
	}
}
