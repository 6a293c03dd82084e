//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/scene"
)

// world is a lone world or a batch.
type world struct {
	*gpusim.World
	inUse  sync.Mutex
	broken error // why it can no longer be used

	scene  *scene.Scene
	run    *scene.Run
	batch  *gpusim.Batch // nil for a lone world
	copies int
	robot  *scene.Robot      // nil for a scene without one
	robots *scene.RobotBatch // likewise, and for a lone world

	bodies   idCodes[gpusim.BodyID, *gpusim.BodyID]
	joints   idCodes[gpusim.JointID, *gpusim.JointID]
	readings readings
	studio   *studio // from the first picture on
}

// reading is for a call that leaves the world as it is.
func reading(handle C.gpusim_world, call func(*world) error) C.gpusim_status {
	return answer(func() error {
		w, err := find[*world]("world", handle)
		if err != nil {
			return err
		}
		return w.use(func() error { return call(w) })
	})
}

// changing is for any other.
func changing(handle C.gpusim_world, call func(*world) error) C.gpusim_status {
	return reading(handle, func(w *world) error {
		defer w.readings.outdate()
		return call(w)
	})
}

func (w *world) use(call func() error) error {
	if !w.inUse.TryLock() {
		return errBusy
	}
	defer w.inUse.Unlock()
	if w.broken != nil {
		return w.broken
	}
	err := guard(call)
	if errors.Is(err, errBug) {
		w.broken = fmt.Errorf("the world can only be closed, after this: %w", err)
	}
	return err
}

//export goStart
func goStart(sceneHandle C.gpusim_scene, snapshotHandle C.gpusim_snapshot, backendHandle C.gpusim_backend, copies C.int32_t, out *C.gpusim_world) C.gpusim_status {
	return answer(func() error {
		return create(out, func() (resource, error) {
			b, err := find[*backend]("back end", backendHandle)
			s, from := openScene{&scene.Scene{Settings: gpusim.DefaultSettings()}}, snapshot{}
			if err == nil && sceneHandle != 0 {
				s, err = find[openScene]("scene", sceneHandle)
			}
			if err == nil && snapshotHandle != 0 {
				from, err = find[snapshot]("snapshot", snapshotHandle)
			}
			if err != nil {
				return nil, err
			}
			return start(*s.Scene, from, b.Backend, int(copies))
		})
	})
}

func start(s scene.Scene, from snapshot, backend gpusim.Backend, copies int) (*world, error) {
	s.Copies = copies
	run, err := s.Start(backend)
	if err != nil {
		return nil, err
	}
	w := &world{World: run.World(), scene: &s, run: run, batch: run.Batch(), copies: max(copies, 1)}
	if err = w.findRobot(); err == nil && from != (snapshot{}) {
		err = w.startFrom(from, backend)
	}
	if err != nil {
		return nil, errors.Join(err, run.Close())
	}
	return w, nil
}

func (w *world) describe() (description object, err error) {
	err = w.use(func() error {
		stats := w.Stats()
		description = object{
			"copies": w.copies, "step": w.StepNumber(), "settings": describeSettings(w.Settings()), "bodies": stats.Bodies, "awake": stats.Awake,
			"joints": stats.Joints, "manifolds": stats.Manifolds, "memory_bytes": stats.MemoryBytes,
		}
		return nil
	})
	return description, err
}

// close is called with the world in use.
func (w *world) close() error {
	w.broken = fmt.Errorf("the world is %w", gpusim.ErrClosed)
	return errors.Join(w.studio.close(), w.run.Close())
}

//export goStep
func goStep(handle C.gpusim_world, steps C.int32_t) C.gpusim_status {
	return goStepLoaded(handle, steps, nil, 0, nil, nil)
}

//export goStepLoaded
func goStepLoaded(handle C.gpusim_world, steps C.int32_t, bodies *C.gpusim_body, count C.size_t, forces, torques *C.float) C.gpusim_status {
	return changing(handle, func(w *world) error {
		if steps < 0 {
			return fmt.Errorf("steps must not be negative, not %d", steps)
		}
		loads := w.loadsOf(w.copies, bodies, count, forces, torques)
		if err := loads.check(w, "forces", "torques"); err != nil {
			return err
		}
		for left := int(steps); left > 0; {
			taken, err := w.stepUpTo(left, loads)
			if err != nil {
				return fmt.Errorf("%w: %w", errStep, err)
			}
			left -= taken
		}
		return nil
	})
}

// stepUpTo steps until the scene's next input is due.
func (w *world) stepUpTo(most int, l loads) (int, error) {
	if w.batch == nil && len(l.bodies) > 0 {
		most = 1 // a lone world's forces last for no more
	}
	steps, err := w.run.ApplyInputsFor(most)
	if err != nil {
		return 0, err
	}
	if w.batch == nil {
		if err := l.apply(0, w.ApplyForce, w.ApplyTorque); err != nil {
			return 0, err
		}
		return steps, cmp.Or(w.Submit(steps), w.Wait())
	}
	if len(l.bodies) > 0 {
		if err := w.batch.ApplyLoads(l.bodies, l.linear, l.angular); err != nil {
			return 0, err
		}
	}
	return steps, w.batch.Steps(steps)
}

//export goHashes
func goHashes(handle C.gpusim_world, out *C.uint64_t, count C.size_t) C.gpusim_status {
	return reading(handle, func(w *world) (err error) {
		if length(count) != w.copies {
			return fmt.Errorf("count is %d, and there are %d copies", count, w.copies)
		}
		hashes := list("hashes", (*uint64)(out), w.copies)
		if w.batch == nil {
			hashes[0], err = w.Hash()
		} else {
			_, err = w.batch.AppendHashes(hashes[:0])
		}
		return err
	})
}

//export goReadVitals
func goReadVitals(handle C.gpusim_world, index C.int32_t, out *C.gpusim_buffer) C.gpusim_status {
	return reading(handle, func(w *world) error {
		return w.inCopy(int(index), func() error {
			v, err := w.Vitals()
			if err != nil {
				return err
			}
			return giveJSON(out, object{
				"energy": v.Energy(), "kinetic_energy": v.KineticEnergy, "potential_energy": v.PotentialEnergy,
				"momentum": v.Momentum, "angular_momentum": v.AngularMomentum, "deepest_overlap": v.DeepestOverlap,
				"speed_capped": w.bodyCodes(v.SpeedCapped), "spin_capped": w.bodyCodes(v.SpinCapped), "longest_timestep": w.LongestTimestep(),
			})
		})
	})
}

//export goApply
func goApply(handle C.gpusim_world, index C.int32_t, input *C.char) C.gpusim_status {
	return changing(handle, func(w *world) error {
		data := []byte(text("input", input))
		return w.editCopyOrAll(index, func() error { return w.run.Apply(data) })
	})
}

//export goListEvents
func goListEvents(handle C.gpusim_world, out *C.gpusim_buffer) C.gpusim_status {
	return reading(handle, func(w *world) error {
		events, err := w.eventsOfCopies()
		if err != nil {
			return err
		}
		listed := make([]C.gpusim_event, len(events))
		for i := range events {
			e := &events[i].Event
			listed[i] = C.gpusim_event{
				a: w.bodies.code(e.A), b: w.bodies.code(e.B), sensor: w.bodies.code(e.Sensor), joint: w.joints.code(e.Joint),
				copy: C.int32_t(events[i].Copy), _type: C.int32_t(e.Type), point: fromVector(e.Point), normal: fromVector(e.Normal), impulse: C.float(e.Impulse),
				part_a: C.int32_t(e.PartA), part_b: C.int32_t(e.PartB), triangle: C.int32_t(e.Triangle),
			}
		}
		give(out, listed)
		return nil
	})
}

func (w *world) eventsOfCopies() (all []gpusim.CopyEvent, err error) {
	if w.batch != nil {
		return w.batch.AppendEvents(nil)
	}
	events, err := w.Events()
	for _, event := range events {
		all = append(all, gpusim.CopyEvent{Event: event})
	}
	return all, err
}
