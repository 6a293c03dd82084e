package main

import (
	"errors"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/scene"
)

var errExactOnGPU = errors.New("the exact solver runs only on the CPU; use --backend cpu, or --solver jacobi or gauss-seidel")

// solver is the one that --solver names, or else the given one.
func (f settingsFlags) solver(otherwise gpusim.Solver) gpusim.Solver {
	for _, solver := range []gpusim.Solver{gpusim.Jacobi, gpusim.GaussSeidel, gpusim.Exact} {
		if f.Solver != nil && *f.Solver == solver.String() {
			return solver
		}
	}
	return otherwise
}

// suit settles --backend for a solver, before a back end is opened.
func (f *backendFlags) suit(solver gpusim.Solver) error {
	switch {
	case solver != gpusim.Exact || f.Backend == "cpu":
		return nil
	case f.Backend == "gpu":
		return errExactOnGPU
	}
	notef("using the CPU, since the exact solver runs only there")
	f.Backend = "cpu"
	return nil
}

// leaveExact changes the solver in a scene's snapshot, since no GPU can restore one that has the exact solver.
func leaveExact(s *scene.Scene, solver gpusim.Solver) (err error) {
	if solver == gpusim.Exact || s.Snapshot() == nil || s.Snapshot().Settings().Solver != gpusim.Exact {
		return nil
	}
	backend := cpuref.New()
	defer closeInto(&err, backend)
	world, err := gpusim.NewWorld(backend, s.Settings)
	if err != nil {
		return err
	}
	defer closeInto(&err, world)
	if err := errors.Join(world.Restore(s.Snapshot()), world.SetSolver(solver)); err != nil {
		return err
	}
	changed, err := world.Save()
	if err != nil {
		return err
	}
	return s.Resume(changed)
}
