package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/atomicfile"
	"github.com/gpusim/gpusim/scene"
)

type snapshotFlags struct {
	Save   string `placeholder:"F.snap" help:"Write the last state, even if the run is interrupted."`
	Resume string `placeholder:"F.snap" help:"Start from a saved state, with the scene's inputs going on from its step."`
}

func isSnapshot(path string) bool { return strings.EqualFold(filepath.Ext(path), ".snap") }

func (f snapshotFlags) check(scenePath string) error {
	switch {
	case f.Save != "" && !isSnapshot(f.Save):
		return fmt.Errorf("--save must name a .snap file, not %q", f.Save)
	case f.Resume != "" && isSnapshot(scenePath):
		return fmt.Errorf("--resume needs the scene that was saved, and %s is a snapshot itself", scenePath)
	}
	return nil
}

// checkCanSave finds a missing folder or a read-only file before a long run, and not after it.
func (f snapshotFlags) checkCanSave() error {
	if f.Save == "" {
		return nil
	}
	onlyTrying := errors.New("only trying")
	if err := atomicfile.Write(f.Save, func(io.Writer) error { return onlyTrying }); !errors.Is(err, onlyTrying) {
		return err
	}
	return nil
}

func (f snapshotFlags) save(world *gpusim.World) error {
	if f.Save == "" {
		return nil
	}
	snapshot, err := world.Save()
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", f.Save, err)
	}
	return snapshot.WriteFile(f.Save)
}

func resume(s *scene.Scene, path string) error {
	snapshot, err := gpusim.ReadSnapshot(path)
	if err != nil {
		return err
	}
	if err = s.Resume(snapshot); err != nil && snapshot.Settings().Timestep != s.Settings.Timestep {
		return fmt.Errorf("%w; if it was saved with --timestep %g, give that again", err, snapshot.Settings().Timestep)
	}
	return err
}

func warnOfOtherSimulation(path string, snapshot *gpusim.Snapshot) {
	if snapshot != nil && snapshot.SimulationVersion() != gpusim.SimulationVersion {
		notef("warning: %s has simulation version %d, and this release has %d; a replay may differ from the run that it came from",
			path, snapshot.SimulationVersion(), gpusim.SimulationVersion)
	}
}
