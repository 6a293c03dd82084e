package pipeline

import (
	"slices"

	"github.com/gpusim/gpusim/internal/engine/device"
	l "github.com/gpusim/gpusim/internal/engine/layout"
)

const stageCharacters = "characters"

// The kernels that only a world with characters runs.
var (
	PlanStrides = define(device.Kernel{Name: "plan_strides", Stage: stageCharacters, Over: l.PerCharacter, Rare: true, AllShapes: true,
		Reads: buffers{l.Characters, l.Homes, l.Nodes, l.Colliders, l.OptionsOfColliders, l.Geometry, l.Bodies, l.Poses, l.Velocities, l.Inputs}, Writes: buffers{l.Strides}})
	SteerCharacters = define(device.Kernel{Name: "steer_characters", Stage: stageCharacters, Over: l.PerCharacter, Rare: true,
		Reads: buffers{l.Strides, l.Options}, Writes: buffers{l.Motions, l.Predictions}})
	BraceCharacters = define(device.Kernel{Name: "brace_characters", Stage: stageCharacters, Over: l.PerCharacter, Rare: true,
		Reads: buffers{l.Strides}, Writes: buffers{l.Inputs}})
	KeepGaits = define(device.Kernel{Name: "keep_gaits", Stage: stageCharacters, Over: l.PerCharacter, Rare: true,
		Reads: buffers{l.Strides}, Writes: buffers{l.Inputs}})
)

// SetCharacters replaces the records of so many characters, which those of their exclusions and the wheels' follow.
func (e *Engine) SetCharacters(count int, records []l.Character) error {
	if e.batch != nil {
		return e.setCopiedCharacters(count, records)
	}
	if err := e.Reserve(l.Counts{Characters: len(records)}); err != nil {
		return err
	}
	e.params.Characters = uint32(count)
	if len(records) == 0 {
		return nil
	}
	return e.Store.Write(l.Characters, 0, l.Words(records))
}

// setCopiedCharacters fills every slot that any copy has needed, since their exclusions may differ.
func (e *Engine) setCopiedCharacters(count int, records []l.Character) error {
	b := e.batch
	slots := max(b.characterSlots, len(records))
	if err := e.Reserve(l.Counts{Characters: slots * int(b.copies)}); err != nil {
		return err
	}
	b.characterSlots, e.params.Characters = slots, uint32(count)*b.copies
	return e.WriteSlots(l.Characters, 0, l.Words(extended(slices.Clone(records), slots)))
}

// readyTree returns the kernels that bring the tree which characters and wheels search up to date, for the first step of a job.
func (e *Engine) readyTree() ([]*device.Kernel, error) {
	if !e.params.SearchesTrees() {
		return nil, nil
	}
	e.params.Focus = 0
	return e.queryTreeKernels(0)
}

// ReadStrides returns what each character would do in a step from now.
func (e *Engine) ReadStrides() ([]l.Stride, error) {
	if err := e.Flush(); err != nil {
		return nil, err
	}
	before, err := e.queryTreeKernels(0)
	if err != nil {
		return nil, err
	}
	strides := make([]l.Stride, e.params.Characters)
	e.kernels, e.params.Focus = append(append(e.kernels[:0], before...), PlanStrides), 0
	counters, err := e.runAndRead(l.Strides, l.Words(strides), e.kernels...)
	if err != nil {
		return nil, err
	}
	if e.queryTree.sorted, e.queryTree.fitted = true, true; counters.CutShort != 0 {
		return nil, errCutShort
	}
	if e.batch != nil {
		strides = oneCopyOf(strides, int(e.described()), int(e.batch.copies), 1)
		for i := range strides {
			e.toLone().both(&strides[i].Ground, &strides[i].Body)
		}
	}
	return strides, nil
}
