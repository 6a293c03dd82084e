package main

import (
	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/scene"
)

// withRun starts a scene on a back end that suits the flags and its solver, and closes both after use.
func (f *backendFlags) withRun(s *scene.Scene, use func(gpusim.Backend, *scene.Run) error) (err error) {
	if err := f.suit(s.Settings.Solver); err != nil {
		return err
	}
	backend, err := f.openBackend()
	if err != nil {
		return err
	}
	defer closeInto(&err, backend)
	run, err := s.Start(backend)
	if err != nil {
		return err
	}
	defer closeInto(&err, run)
	return use(backend, run)
}
