package cpuref

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// heap makes a dynamic tray on the ground, with tightly packed spheres and boxes on it.
func heap(bodies int, speed float32) []gpusim.BodyDef {
	const side = 16
	ground, tray := gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{100, 1, 100}}), gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{40, 1, 40}})
	ground.Type, ground.Position = gpusim.Static, mgl32.Vec3{0, -1.5, 0}
	tray.Mass, tray.Position = 1000, mgl32.Vec3{0, -0.5, 0}
	defs, random := []gpusim.BodyDef{ground, tray}, rand.New(rand.NewPCG(1, 2))
	jolt := func() mgl32.Vec3 {
		return mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, random.Float32() - 0.5}.Mul(2 * speed)
	}
	for i := range bodies {
		def := gpusim.DefaultBody(gpusim.Box{Size: mgl32.Vec3{1, 1, 1}})
		if i%3 == 0 {
			def.Shape, def.Restitution = gpusim.Sphere{Radius: 0.5}, 0.5
		}
		def.Position = mgl32.Vec3{float32(i % side), 0.5 + float32(i/side/side), float32(i / side % side)}
		def.Velocity, def.AngularVelocity = jolt(), jolt()
		defs = append(defs, def)
	}
	return defs
}

func newWorld(t *testing.T, backend *Backend, defs []gpusim.BodyDef) *gpusim.World {
	t.Helper()
	world, err := gpusim.NewWorld(backend, gpusim.DefaultSettings())
	check(t, err)
	t.Cleanup(func() { check(t, world.Close()) })
	_, err = world.AddBodies(defs)
	check(t, err)
	return world
}

func hashAfter(t *testing.T, world *gpusim.World, steps int) uint64 {
	t.Helper()
	for range steps {
		check(t, world.Step())
	}
	hash, err := world.Hash()
	check(t, err)
	return hash
}
