package parity_test

import (
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/parity"
	"github.com/gpusim/gpusim/scene"
)

// So many hulls are more than Mesa lets one thread test.
func TestARegionThatHoldsEveryHullFindsThemAll(t *testing.T) {
	device, err := gpu.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	s, err := scene.Open("hulls:1000")
	if err != nil {
		t.Fatal(err)
	}
	run, err := s.Start(parity.Lockstep(device, cpuref.New()))
	if err != nil {
		t.Fatal(err)
	}
	defer run.Close()
	found, err := run.World().Overlaps(gpusim.Region{Shape: gpusim.Sphere{Radius: 100}})
	if err != nil || len(found) != len(s.Bodies) {
		t.Errorf("found %d of %d bodies: %v", len(found), len(s.Bodies), err)
	}
}
