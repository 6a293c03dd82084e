package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/trajectory"
)

type trajectoryFlags struct {
	Out   string `placeholder:"F" help:"Write the trajectory to a .jsonl or .csv file."`
	Every int    `default:"1" placeholder:"K" help:"Write the start, every Kth step (1 by default) and the last."`
}

func (f trajectoryFlags) check(scenePath string) error {
	if err := checkAtLeast("--every", f.Every, 1); err != nil || f.Out == "" {
		return err
	}
	return cmp.Or(checkNotScene("--out", f.Out, scenePath), trajectory.CheckName(f.Out))
}

// recorder writes a world's steps as the flags ask. Without --out it does nothing.
type recorder struct {
	world    *gpusim.World
	writer   *trajectory.Writer
	every    int
	lastStep int // that was written
}

// startRecording also writes the state that the world starts in.
func (f trajectoryFlags) startRecording(world *gpusim.World) (r *recorder, err error) {
	r = &recorder{world: world, every: f.Every, lastStep: -1}
	if f.Out == "" {
		return r, nil
	}
	if r.writer, err = trajectory.Create(f.Out); err != nil {
		return nil, fmt.Errorf("cannot write the trajectory: %w", err)
	}
	if err := r.record(); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

func (r *recorder) recordIfDue() error {
	if r.world.StepNumber()%r.every != 0 {
		return nil
	}
	return r.record()
}

// record writes the present step, unless it has been written.
func (r *recorder) record() error {
	if r.writer == nil || r.world.StepNumber() == r.lastStep {
		return nil
	}
	r.lastStep = r.world.StepNumber()
	frame, err := trajectory.Capture(r.world)
	if err == nil {
		err = r.writer.Write(frame)
	}
	if err != nil {
		return fmt.Errorf("cannot write step %d of the trajectory: %w", r.lastStep, err)
	}
	return nil
}

func (r *recorder) Close() error {
	if r.writer == nil {
		return nil
	}
	return r.writer.Close()
}
