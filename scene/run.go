package scene

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/hint"
	"github.com/gpusim/gpusim/internal/scene/model"
	"github.com/gpusim/gpusim/internal/scene/robot"
)

// Run is a scene under way. Each body's UserData is its scene id: its place in the scene's list,
// with added bodies continuing the count.
//
// A Run keeps nothing that it cannot work out from its world and that world's step number. So if
// the world is set back to an earlier step, the inputs go on from there.
type Run struct {
	world        *gpusim.World
	batch        *gpusim.Batch
	schedule     schedule
	firstAddedID int
	named        map[string]gpusim.BodyID // a cache, checked against the world on each use
	joints       jointIndex
	robot        *robot.Assembly

	removesInside bool
}

var errNoRun = errors.New("the run has no world: get one from Scene.Start")

// Start builds the scene's world on a back end. The caller closes the run, and then the back end.
func (s *Scene) Start(backend gpusim.Backend) (*Run, error) {
	if s == nil {
		return nil, errNoScene
	}
	if err := s.contents().Check(); err != nil {
		return nil, err
	}
	removesInside := model.RemovesInside(s.inputs)
	if removesInside && s.Copies != 0 {
		return nil, fmt.Errorf(`%w: the copies of a batch have the same bodies, so its scene cannot have "remove_inside"`, errors.ErrUnsupported)
	}
	settings := s.Settings
	settings.Events = s.events()
	world, err := gpusim.NewWorld(backend, settings)
	if err != nil {
		return nil, err
	}
	if s.snapshot == nil {
		err = s.populate(world)
	} else {
		err = s.restore(world)
	}
	if err != nil {
		return nil, errors.Join(err, world.Close())
	}
	var batch *gpusim.Batch
	if s.Copies != 0 {
		if batch, err = copiesOf(world, backend, s.Copies); err != nil {
			return nil, err
		}
		world = batch.World()
	}
	return &Run{
		batch:        batch,
		world:        world,
		schedule:     schedule{inputs: s.inputs, order: model.ActingOrder(s.inputs)},
		firstAddedID: len(s.Bodies),
		named:        map[string]gpusim.BodyID{},
		joints:       s.indexJoints(),
		robot:        s.assembly(),

		removesInside: removesInside,
	}, nil
}

// events has those of sensors on, if an input needs them.
func (s *Scene) events() gpusim.EventSettings {
	if !s.Settings.Events.Enabled && model.RemovesInside(s.inputs) {
		return gpusim.EventSettings{Enabled: true, WatchedOnly: true}
	}
	return s.Settings.Events
}

// copiesOf closes the world.
func copiesOf(world *gpusim.World, backend gpusim.Backend, copies int) (*gpusim.Batch, error) {
	start, err := world.Save()
	if err = errors.Join(err, world.Close()); err != nil {
		return nil, err
	}
	return gpusim.NewBatch(backend, start, copies)
}

// numberedBodies copies the list only if the caller has rearranged it.
func (s *Scene) numberedBodies() []gpusim.BodyDef {
	for i := range s.Bodies {
		if s.Bodies[i].UserData != uint64(i) {
			bodies := slices.Clone(s.Bodies)
			model.NumberBodies(bodies)
			return bodies
		}
	}
	return s.Bodies
}

// World returns the run's world. Stepping it directly skips that step's inputs.
func (r *Run) World() *gpusim.World { return r.world }

// Up is the direction to draw upwards, of any length: +Z for a robot, and else against gravity, or +Y without any.
func (r *Run) Up() mgl32.Vec3 {
	var g mgl32.Vec3
	if r.world != nil {
		g = r.world.Settings().Gravity
	}
	switch {
	case r.robot != nil:
		return mgl32.Vec3{0, 0, 1}
	case g == mgl32.Vec3{}:
		return mgl32.Vec3{0, 1, 0}
	default:
		return mgl32.Vec3{-g[0], -g[1], -g[2]}
	}
}

// Batch returns the run's batch, or nil if the scene has no Copies. [Run.World] is then its [gpusim.Batch.World].
func (r *Run) Batch() *gpusim.Batch { return r.batch }

// Close closes the world, but not its back end.
func (r *Run) Close() error {
	if r.world == nil {
		return nil
	}
	return r.world.Close()
}

// Step applies the inputs that are due and takes one step.
func (r *Run) Step() error {
	if err := r.ApplyInputs(); err != nil {
		return err
	}
	return r.world.Step()
}

// Steps does what count calls of [Run.Step] do, but waits for a GPU only where an input is due.
func (r *Run) Steps(count int) error {
	if r.world == nil {
		return errNoRun
	}
	if count < 0 {
		return fmt.Errorf("the number of steps must not be negative, not %d", count)
	}
	for count > 0 {
		steps, err := r.ApplyInputsFor(count)
		if err == nil {
			err = r.world.Submit(steps)
		}
		if err == nil {
			err = r.world.Wait()
		}
		if err != nil {
			return err
		}
		count -= steps
	}
	return nil
}

// ApplyInputsFor is [Run.ApplyInputs] for a caller who queues steps. It returns how many can be taken before
// another input is due: at least one, and otherwise no more than most.
func (r *Run) ApplyInputsFor(most int) (steps int, err error) {
	if err := r.ApplyInputs(); err != nil {
		return 0, err
	}
	quiet := r.schedule.quietAfter(max(most-1, 0))
	r.schedule.skip(quiet)
	return 1 + quiet, nil
}

// ApplyInputs applies the inputs that are due at the world's step number, for a caller who steps
// the world in another way: call it once before each step. After an error some of those inputs may
// have acted, and would act again.
func (r *Run) ApplyInputs() error {
	if r.world == nil {
		return errNoRun
	}
	if err := r.world.Wait(); err != nil {
		return err
	}
	step := r.world.StepNumber()
	due, added := r.schedule.due(step)
	for _, i := range due {
		var err error
		if in := &r.schedule.inputs[i]; in.Joint != nil {
			err = r.actOnJoint(in.Joint)
		} else if in.Body != "" {
			err = r.actOnBody(in)
		} else {
			err = r.actOnWorld(in, r.firstAddedID+added)
			added += in.Adds()
		}
		// No file can foresee which bodies a sensor removes.
		if r.removesInside && errors.Is(err, gpusim.ErrNoSuchBody) {
			continue
		}
		if err != nil {
			return fmt.Errorf("inputs[%d] at step %d: %w", i, step, err)
		}
	}
	return nil
}

// find takes the first body of a name, since those that a program adds may share one.
func (r *Run) find(name string) (gpusim.BodyID, error) {
	if properties, err := r.world.Properties(r.named[name]); err == nil && properties.Name == name {
		return r.named[name], nil
	}
	clear(r.named)
	for _, id := range r.world.BodyIDs() {
		properties, err := r.world.Properties(id)
		if err != nil {
			return gpusim.BodyID{}, err
		}
		if _, taken := r.named[properties.Name]; !taken {
			r.named[properties.Name] = id
		}
	}
	id, ok := r.named[name]
	if !ok {
		return id, fmt.Errorf("%w: %s", gpusim.ErrNoSuchBody, hint.Quote(name))
	}
	return id, nil
}
