package scene

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/scenefile"
	"github.com/gpusim/gpusim/internal/scene/model"
)

func openSnapshot(path string) (*Scene, error) {
	snapshot, err := gpusim.ReadSnapshot(path)
	if err != nil {
		return nil, err
	}
	return &Scene{Name: path, Settings: snapshot.Settings(), snapshot: snapshot, snapshotOnly: true}, nil
}

// Resume makes the scene start from a snapshot of one of its runs, with the inputs going on from
// that step. The scene takes the snapshot's gravity, substeps, solver and sleep, which may be changed afterwards.
// [Scene.Start] refuses a snapshot whose bodies are plainly not the scene's, and a change to its timestep.
func (s *Scene) Resume(snapshot *gpusim.Snapshot) error {
	if snapshot == nil {
		return errors.New("no snapshot to resume from")
	}
	saved := snapshot.Settings()
	if saved.Timestep != s.Settings.Timestep {
		return s.foreignf("its timestep is %g s, and the scene's %g s", saved.Timestep, s.Settings.Timestep)
	}
	s.snapshot, s.Settings.Gravity, s.Settings.Substeps = snapshot, saved.Gravity, saved.Substeps
	s.Settings.Solver, s.Settings.Sleep = saved.Solver, saved.Sleep
	return nil
}

// Snapshot returns the state that the scene starts from, or nil if it starts from its Bodies.
func (s *Scene) Snapshot() *gpusim.Snapshot { return s.snapshot }

func (s *Scene) foreignf(format string, args ...any) error {
	return fmt.Errorf("the snapshot is not of the scene %s: %s", s.Name, fmt.Sprintf(format, args...))
}

func (s *Scene) restore(world *gpusim.World) error {
	if saved := s.snapshot.Settings(); saved.Timestep != s.Settings.Timestep {
		return fmt.Errorf("the snapshot has a timestep of %g s, and a world keeps its timestep for good", saved.Timestep)
	}
	err := cmp.Or(world.Restore(s.snapshot), world.SetGravity(s.Settings.Gravity), world.SetEvents(s.events()),
		world.SetSolver(s.Settings.Solver), world.SetSleep(s.Settings.Sleep), world.SetSubsteps(s.Settings.Substeps))
	if err != nil || s.snapshotOnly {
		return err
	}
	return cmp.Or(s.recognize(world), s.recognizeJoints(world))
}

// recognize holds a restored world against what the scene says of it without being run: the number
// of bodies, the properties that no input has set, and the places of static bodies.
func (s *Scene) recognize(world *gpusim.World) error {
	step, ids := world.StepNumber(), world.BodyIDs()
	plan := schedule{inputs: s.inputs}
	plan.seek(step)
	living, altered := len(s.Bodies)+plan.added, map[string]bool{}
	for _, in := range s.inputs {
		if in.Step < step && in.Remove {
			living--
		}
		if in.Step < step && (in.Set != nil || in.Height != nil || in.EditsShape()) {
			altered[in.Body] = true
		}
	}
	if len(ids) > living || len(ids) < living && !model.RemovesInside(s.inputs) {
		return s.foreignf("it has %d bodies at step %d, and the scene has %d", len(ids), step, living)
	}
	states, err := world.Bodies(ids)
	if err != nil {
		return err
	}
	defs, seen := s.numberedBodies(), make([]bool, len(s.Bodies)+plan.added)
	twins := twinShapes{}
	for i, id := range ids {
		saved, err := world.Properties(id)
		if err != nil {
			return err
		}
		n := saved.UserData
		if n >= uint64(len(seen)) || seen[n] {
			return s.foreignf("its bodies do not have the scene's ids")
		}
		seen[n] = true
		if n < uint64(len(defs)) && !altered[defs[n].Name] && !canBecome(&defs[n], saved, states[i], twins) {
			return s.foreignf("bodies[%d] is another body in it", n)
		}
	}
	return nil
}

// canBecome tells whether steps alone can make a saved body of a defined one.
func canBecome(def *gpusim.BodyDef, saved gpusim.Properties, state gpusim.BodyState, twins twinShapes) bool {
	const snapped = 1e-9 // the engine takes the tiniest coordinates for 0
	if def.Density != 0 {
		saved.Mass = def.Mass // which is ignored, and not exported
	}
	for axis, given := range def.Position {
		if moved := state.Position[axis] - given; def.Type == gpusim.Static && max(moved, -moved) > snapped {
			return false
		}
	}
	if twins.equal(saved.Shape, def.Shape) {
		saved.Shape = def.Shape
	}
	return saved == def.Properties
}

// twinShapes remembers which hulls, meshes and compounds of a snapshot have the contents of a scene's.
type twinShapes map[[2]gpusim.Shape]bool

func (t twinShapes) equal(a, b gpusim.Shape) bool {
	pair := [2]gpusim.Shape{a, b}
	if a != b && !t[pair] {
		t[pair] = bytes.Equal(scenefile.AppendShape(nil, a), scenefile.AppendShape(nil, b))
	}
	return a == b || t[pair]
}
