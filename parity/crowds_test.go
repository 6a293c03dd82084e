package parity_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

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

// The edits are applied once 65,536 wait, by when the next body has a slot and no state.
func TestAddingMoreBodiesThanOneRunOfEditsTakesIsNoDifference(t *testing.T) {
	world, err := gpusim.NewWorld(parity.Lockstep(openGPU(t), cpuref.New()), gpusim.DefaultSettings())
	must(t, err)
	def := gpusim.DefaultBody(gpusim.Sphere{Radius: 1})
	def.Velocity = mgl32.Vec3{1, 0, 0}
	_, err = world.AddBodies(slices.Repeat([]gpusim.BodyDef{def}, 1<<15+1))
	must(t, errors.Join(err, world.Close()))
}

func TestABatchThatHasLostItsOnlyConcaveMeshIsNoDifference(t *testing.T) {
	mesh, err := gpusim.NewMesh([]mgl32.Vec3{{}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, [][3]uint32{{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}})
	must(t, err)
	mesh, err = mesh.AsConcave()
	must(t, err)
	world, err := gpusim.NewWorld(cpuref.New(), gpusim.DefaultSettings())
	must(t, err)
	ball := gpusim.DefaultBody(gpusim.Sphere{Radius: 1})
	ids, err := world.AddBodies([]gpusim.BodyDef{gpusim.DefaultBody(mesh), ball, ball})
	must(t, err)
	saved, err := world.Save()
	must(t, err)
	batch, err := gpusim.NewBatch(parity.Lockstep(openGPU(t), cpuref.New()), saved, 2)
	must(t, err)
	must(t, errors.Join(batch.World().RemoveBody(ids[0]), batch.Steps(1), batch.Close()))
}
