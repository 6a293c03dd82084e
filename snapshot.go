package gpusim

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/format/atomicfile"
	"github.com/gpusim/gpusim/internal/format/snapfile"
	"github.com/gpusim/gpusim/internal/format/snapshot"
)

// Snapshot is a world's whole state on the host: all that its future depends on. It is the same
// whichever back end made it, and never changes, so any number of worlds may restore it at once.
type Snapshot struct {
	saved snapshot.World[Settings, Properties, JointDef]
	scope idScope
}

// ErrInvalidSnapshot reports data that is cut short, altered, or no snapshot at all. A file that holds
// what only a later release knows gives [errors.ErrUnsupported] instead.
var ErrInvalidSnapshot = snapfile.ErrInvalid

var errEmptySnapshot = errors.New("the snapshot is empty: get one from World.Save or ReadSnapshot")

// Save copies the state to the host. To go back only a few steps, a [History] is far quicker.
func (w *World) Save() (*Snapshot, error) {
	if w.standsForAll() {
		return inFirstCopy(w.batch, (*World).Save)
	}
	if err := w.sync(); err != nil {
		return nil, err
	}
	state, err := w.engine.Download()
	if err != nil {
		return nil, err
	}
	return w.snapshotOf(state), nil
}

func (w *World) snapshotOf(state *pipeline.State) *Snapshot {
	s := &Snapshot{scope: w.scope}
	s.saved.Settings = w.settings
	s.saved.Tables = w.tables.Clone()
	s.saved.State = state
	s.saved.Simulation = SimulationVersion
	return s
}

// Restore replaces the world's state and settings with a snapshot of any world. The ids of the
// snapshot's bodies hold again. Those given out since are void, and will be given out again.
func (w *World) Restore(s *Snapshot) error {
	if err := w.checkOpen(); err != nil {
		return err
	}
	if s.empty() {
		return errEmptySnapshot
	}
	if w.isOneCopy() {
		return w.batch.restoreCopy(s)
	}
	saved := &s.saved
	if err := w.engine.ReserveFor(saved.Settings.forPipeline()); err != nil {
		return err
	}
	for index := range uint32(saved.Tables.Bodies.Len()) {
		body := saved.Tables.Bodies.At(index)
		if body.Empty() {
			continue
		}
		if err := w.cacheGeometry(&body.Properties); err != nil {
			return err
		}
	}
	if err := w.engine.Upload(saved.State); err != nil {
		return err
	}
	w.restoreHost(saved.Settings, saved.Tables, s.scope)
	if w.batch != nil {
		return w.batch.afterRestore(marksOf(s))
	}
	return nil
}

// restoreHost restores the part of the state that no kernel changes.
func (w *World) restoreHost(settings Settings, saved *tables, scope idScope) {
	w.configure(settings)
	w.restoreScope(scope)
	w.tables.Restore(saved)
	w.lastStep = stepEvents{}
	w.placements++
}

func (s *Snapshot) empty() bool { return s == nil || s.saved.State == nil }

// StepNumber is the number of steps that the world had taken.
func (s *Snapshot) StepNumber() int {
	if s.empty() {
		return 0
	}
	return s.saved.State.Steps
}

// Settings are those that the world had.
func (s *Snapshot) Settings() Settings { return s.saved.Settings.detached() }

// SimulationVersion is that of the release that saved it. If it is not [SimulationVersion], the
// snapshot restores whole, but a replay may differ from the run that it came from.
func (s *Snapshot) SimulationVersion() int { return s.saved.Simulation }

var snapshotCodec = snapshot.Codec[Settings, Properties, JointDef]{
	DefaultSettings:   DefaultSettings(),
	DefaultProperties: DefaultBody(nil).Properties,
	Shapes:            &shapeTypes,

	CheckSettings:   Settings.Validate,
	CheckProperties: (*Properties).check,
	CheckJoint:      JointDef.Validate,

	ForPipeline: Settings.forPipeline,
	HasShape:    func(p *Properties) bool { return p.Shape != nil },
	Kind:        (*Properties).kind,
	Parts:       (*Properties).countColliders,
	IsSensor:    func(p *Properties, part int) bool { return p.Sensor || p.partAt(part).Sensor },
	IsWheel:     func(p *Properties, part int) bool { return p.partAt(part).Wheel != nil },
	JointSlot:   (*JointDef).slot,
}

// MarshalBinary returns the contents of a .snap file. Equal states give equal bytes.
func (s *Snapshot) MarshalBinary() ([]byte, error) { return s.MarshalWithout() }

// UnmarshalBinary reads the contents of a .snap file, and checks every value in it.
func (s *Snapshot) UnmarshalBinary(data []byte) error { return s.UnmarshalWith(data) }

// WriteFile writes a .snap file under a temporary name, and then renames it.
func (s *Snapshot) WriteFile(path string) error {
	data, err := s.MarshalBinary()
	if err != nil {
		return err
	}
	return atomicfile.Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// ReadSnapshot reads a .snap file.
func ReadSnapshot(path string) (*Snapshot, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	data, err := snapfile.ReadAll(file)
	s := new(Snapshot)
	if err == nil {
		err = s.UnmarshalBinary(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}
