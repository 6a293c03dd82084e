//go:build cgo && !darwin

package view

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

func TestAFluidTintsWhatIsBelowItsLevelAndInItsRegion(t *testing.T) {
	s := newStudio(t, earth, slabAt(mgl32.Vec3{1, 4, 1}, -3, 0, 0), slabAt(mgl32.Vec3{1, 4, 1}, 3, 0, 0))
	dry := s.picture()
	sea := gpusim.ForceField{Kind: gpusim.Fluid, Level: 0.5, Density: 1000}
	tank, later := sea, sea
	tank.HasRegion, tank.Min, tank.Max = true, mgl32.Vec3{-4, -3, -1}, mgl32.Vec3{-2, 3, 1}
	later.Step = 5
	points := [...]mgl32.Vec3{{-3, 0.7, 0.5}, {-3, 0.3, 0.5}, {3, 0.3, 0.5}} // on the posts' fronts
	for name, c := range map[string]struct {
		field gpusim.ForceField
		wet   [len(points)]bool
	}{"a sea": {sea, [...]bool{false, true, true}}, "a tank": {tank, [...]bool{false, true, false}}, "a later one": {field: later}} {
		check(t, s.world.SetFields(c.field))
		picture := s.picture()
		for i, point := range points {
			at := pixelOf(s.Camera, s.Size, point)
			if x, y := int(at.X()), int(at.Y()); differ(picture.RGBAAt(x, y), dry.RGBAAt(x, y)) != c.wet[i] {
				t.Errorf("%s makes %v at %v of %v", name, picture.RGBAAt(x, y), point, dry.RGBAAt(x, y))
			}
		}
	}
}

func TestNeitherADisabledBodyNorTheHullOfAConcaveOneIsDrawn(t *testing.T) {
	mesh := must(gpusim.NewMesh([]mgl32.Vec3{{0, -2, 0}, {2, -2, 0}, {2, 2, 0}, {-2, -2, 1}, {0, -2, -1}}, [][3]uint32{{0, 1, 2}, {0, 3, 4}}))(t)
	s := newStudio(t, earth, bodyAt(must(mesh.AsConcave())(t), 0, 0, 0))
	id, at := s.world.BodyIDs()[0], pixelOf(s.Camera, s.Size, mgl32.Vec3{0, -0.5, 0.4})
	shown := s.picture()
	check(t, s.world.SetEnabled(id, false))
	hidden := s.picture()
	check(t, s.world.RemoveBody(id))
	if x, y := int(at.X()), int(at.Y()); changedPixels(shown, hidden) < 100 || changedPixels(hidden, s.picture()) > 0 || differ(shown.RGBAAt(x, y), hidden.RGBAAt(x, y)) {
		t.Errorf("disabling changes %d pixels, and removing %d more; or the hull is drawn", changedPixels(shown, hidden), changedPixels(hidden, s.picture()))
	}
}
