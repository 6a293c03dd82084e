package roughtest

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/testbed"
)

var (
	check   = testbed.Check
	openGPU = testbed.GPU
)

type vec = mgl32.Vec3

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func newWorld(t testing.TB, backend gpusim.Backend, settings gpusim.Settings) *gpusim.World {
	return testbed.NewRig(t, backend, settings).World
}

func at(shape gpusim.Shape, position vec) gpusim.BodyDef {
	def := gpusim.DefaultBody(shape)
	def.Position = position
	return def
}

func ground() gpusim.BodyDef {
	def := gpusim.DefaultBody(gpusim.Plane{})
	def.Type = gpusim.Static
	return def
}

func encoded(t testing.TB, w *gpusim.World) []byte {
	t.Helper()
	return must(must(w.Save())(t).MarshalBinary())(t)
}

type dice struct{ *rand.Rand }

func newDice(seed int) dice { return dice{rand.New(rand.NewPCG(uint64(seed), 0))} }

func (d dice) vec(reach float32) vec {
	return vec{2*d.Float32() - 1, 2*d.Float32() - 1, 2*d.Float32() - 1}.Mul(reach)
}

func (d dice) rotation() mgl32.Quat { return mgl32.Quat{W: d.Float32() + 0.1, V: d.vec(1)}.Normalize() }

func (d dice) chance(oneIn int) bool { return d.IntN(oneIn) == 0 }

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// tetrahedron has the given edges along the axes.
func tetrahedron(size vec) ([]vec, [][3]uint32) {
	return []vec{{}, {size[0], 0, 0}, {0, size[1], 0}, {0, 0, size[2]}}, [][3]uint32{{0, 1, 2}, {0, 1, 3}, {0, 2, 3}, {1, 2, 3}}
}
