package view

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
)

// shareOfPicture is the larger of the shares of the width and height that the bodies' centres span.
func shareOfPicture(t *testing.T, c Camera, size Size, bodies []gpusim.BodyDef) float32 {
	t.Helper()
	seen := emptyBox()
	for _, b := range bodies {
		p := pixelOf(c, size, b.Position)
		share := mgl32.Vec3{p.X() / float32(size.Width), p.Y() / float32(size.Height)}
		if !(min(share.X(), share.Y()) > 0 && max(share.X(), share.Y()) < 1) {
			t.Fatalf("the body at %v appears at %v, outside %v", b.Position, p, size)
		}
		seen.cover(share)
	}
	return max(seen.size().X(), seen.size().Y())
}

func TestTheCameraFramesAnySceneUpright(t *testing.T) {
	for _, gravity := range []mgl32.Vec3{earth, {0, 0, -9.81}, {0, 5, 0}, {3, -1, 2}, {}} {
		for _, scale := range []float32{0.01, 1, 500} {
			var bodies []gpusim.BodyDef
			for i := range 60 {
				bodies = append(bodies, bodyAt(gpusim.Sphere{Radius: 0.3 * scale}, float32(100+i%5)*scale, float32(i/5%4)*scale, float32(i/20*3)*scale))
			}
			for _, size := range []Size{{1280, 720}, {300, 900}} {
				c := NewCamera(must(Survey(newWorld(t, cpuref.New(), gravity, bodies...)))(t), size)
				if share := shareOfPicture(t, c, size, bodies); share < 0.55 {
					t.Errorf("gravity %v, scale %g, %v: the bodies span only %.2f of the picture", gravity, scale, size, share)
				}
				fall := pixelOf(c, size, c.Focus.Add(gravity.Mul(0.1*scale))).Sub(pixelOf(c, size, c.Focus))
				if gravity != (mgl32.Vec3{}) && mgl32.Abs(fall.X()) >= 0.01*fall.Y() {
					t.Errorf("gravity %v points along %v in the picture", gravity, fall)
				}
			}
		}
	}
}

func TestStraysAndTheGroundDoNotShrinkTheSubject(t *testing.T) {
	var heap []gpusim.BodyDef
	for i := range 5000 {
		heap = append(heap, cubeAt(float32(i%20), float32(i/400), float32(i/20%20)))
	}
	world := newWorld(t, cpuref.New(), earth, append([]gpusim.BodyDef{ground, cubeAt(900, 0, 0), cubeAt(0, -5000, 0)}, heap...)...)
	if share := shareOfPicture(t, NewCamera(must(Survey(world))(t), testSize), testSize, heap); share < 0.7 {
		t.Errorf("the heap spans only %.2f of the picture", share)
	}
}

func TestTheGroundDoesNotShrinkASceneWhoseBodiesComeLater(t *testing.T) {
	posts := []gpusim.BodyDef{slabAt(mgl32.Vec3{1, 2, 1}, -4, 1, 0), slabAt(mgl32.Vec3{1, 2, 1}, 4, 1, 0)}
	world := newWorld(t, cpuref.New(), earth, ground, posts[0], posts[1])
	if share := shareOfPicture(t, NewCamera(must(Survey(world))(t), testSize), testSize, posts); share < 0.3 {
		t.Errorf("the posts span only %.2f of the picture", share)
	}
}

func TestTheFloorUnderAFallingBodyIsFramed(t *testing.T) {
	world := newWorld(t, cpuref.New(), earth, ground, cubeAt(0, 30, 0))
	shareOfPicture(t, NewCamera(must(Survey(world))(t), testSize), testSize, []gpusim.BodyDef{cubeAt(0, 30, 0), cubeAt(0, 0, 0)})
}

func TestThePointerAgreesWithThePicture(t *testing.T) {
	c := NewCamera(must(Survey(newWorld(t, cpuref.New(), mgl32.Vec3{1, 2, 3})))(t), testSize)
	c.Orbit(2, 9)
	c.Zoom(0.3)
	pointer := mgl32.Vec2{31, 140}
	if got := pixelOf(c, testSize, c.Eye().Add(c.Through(pointer, testSize).Mul(7))); got.Sub(pointer).Len() > 0.05 {
		t.Errorf("the ray through %v appears at %v", pointer, got)
	}
	focus := c.Focus
	c.Pan(0.25, 0.125)
	if got, want := pixelOf(c, testSize, focus), (mgl32.Vec2{120 + 40, 80 + 20}); got.Sub(want).Len() > 0.05 {
		t.Errorf("panning took the focus to %v, want %v", got, want)
	}
}

func TestASensorIsNoFloor(t *testing.T) {
	zone := slabAt(mgl32.Vec3{400, 2, 400}, 0, 20, 0)
	zone.Sensor = true
	if subject := must(Survey(newWorld(t, cpuref.New(), earth, ground, zone, cubeAt(0, 25, 0))))(t); subject.bounds.low.Y() != 0 {
		t.Errorf("the subject reaches down to %g, want the ground", subject.bounds.low.Y())
	}
}
