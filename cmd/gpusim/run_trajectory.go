package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/trajectory"
	"github.com/gpusim/gpusim/scene"
)

type trajectoryFlags struct {
	Out    string `placeholder:"F" help:"Write the trajectory to a .jsonl, .csv or .pvd file."`
	Every  int    `default:"1" placeholder:"K" help:"Write the start, every Kth step (1 by default) and the last."`
	Events bool   `help:"Write the contact, begin, end and break events too; those of F.csv go to F.events.csv."`
	Joints bool   `help:"Write each joint's values, rates and loads too; those of F.csv go to F.joints.csv."`
}

func (f trajectoryFlags) check(scenePath string) error {
	if err := checkAtLeast("--every", f.Every, 1); err != nil || f.Out == "" {
		return err
	}
	return cmp.Or(checkNotScene("--out", f.Out, scenePath), trajectory.CheckName(f.Out))
}

// recorder writes a world's steps as the flags ask. Without --out it does nothing.
type recorder struct {
	trajectoryFlags
	world    *gpusim.World
	observer *trajectory.Observer
	files    trajectory.Files
	lastStep int // that was written
}

// startRecording also writes the state that the world starts in.
func (f trajectoryFlags) startRecording(s *scene.Scene, run *scene.Run) (r *recorder, err error) {
	world := run.World()
	r = &recorder{trajectoryFlags: f, world: world, lastStep: -1}
	if f.Out == "" {
		if f.Events {
			notef("the events are not written, since there is no --out")
		}
		if f.Joints {
			notef("the joints are not written, since there is no --out")
		}
		return r, nil
	}
	if r.observer, err = trajectory.Observe(world); err != nil {
		return nil, err
	}
	r.observer.NameJoints(s.JointNames())
	if r.observer.Welded, err = weldedLinks(s, run); err != nil {
		return nil, err
	}
	if r.files, err = trajectory.Create(f.Out, trajectory.Contents{Events: f.Events, Joints: f.Joints}); err != nil {
		return nil, fmt.Errorf("cannot write the trajectory: %w", err)
	}
	if err := r.record(); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

// stepsUntilDue is how many may be taken before afterStep is called, up to most.
func (r *recorder) stepsUntilDue(most int) int {
	switch {
	case r.Out == "":
		return most
	case r.Events:
		return 1
	}
	return min(most, r.Every-r.world.StepNumber()%r.Every)
}

func (r *recorder) afterStep() error {
	if r.Out != "" && r.Events {
		if err := r.observer.CollectEvents(); err != nil {
			return err
		}
	}
	if r.world.StepNumber()%r.Every != 0 {
		return nil
	}
	return r.record()
}

// record writes the present step, unless it has been written.
func (r *recorder) record() error {
	if r.Out == "" || r.world.StepNumber() == r.lastStep {
		return nil
	}
	r.lastStep = r.world.StepNumber()
	frame, err := r.observer.Capture()
	if err == nil && r.Joints {
		frame.Joints, err = r.observer.CaptureJoints()
	}
	if err == nil {
		err = r.files.Write(frame)
	}
	if err != nil {
		return fmt.Errorf("cannot write step %d of the trajectory: %w", r.lastStep, err)
	}
	return nil
}

func (r *recorder) Close() error { return r.files.Close() }
