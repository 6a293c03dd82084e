package gpu

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// addCrowd puts spheres on one spot, so that few bodies make at least the given number of pairs.
func addCrowd(t *testing.T, world *gpusim.World, pairs int64) []gpusim.BodyID {
	t.Helper()
	sphere := gpusim.DefaultBody(gpusim.Sphere{Radius: 0.5})
	sphere.Position = mgl32.Vec3{0, 100, 0}
	return must(world.AddBodies(slices.Repeat([]gpusim.BodyDef{sphere}, int(math.Sqrt(float64(2*pairs)))+2)))(t)
}

// checkRefusedStep crowds a world and calls refuse, in which a step must fail. The world must keep
// its hash, and without the crowd go on as one that never tried that step.
func checkRefusedStep(t *testing.T, backend gpusim.Backend, pairs int64, refuse func(*gpusim.World)) {
	t.Helper()
	var ends []uint64
	tried, spared := stack(t, backend, 3), stack(t, cpuref.New(), 3)
	for _, world := range []*gpusim.World{tried, spared} {
		must(hashAfter(world, 3))(t)
		crowd := addCrowd(t, world, pairs)
		before := must(world.Hash())(t)
		if world == tried {
			refuse(world)
		}
		if after := must(world.Hash())(t); after != before {
			t.Errorf("the failed step changed the hash from %016x to %016x", before, after)
		}
		for _, id := range crowd {
			check(t, world.RemoveBody(id))
		}
		ends = append(ends, must(hashAfter(world, 3))(t))
	}
	if ends[0] != ends[1] {
		t.Errorf("after the failed step the world goes on to %016x, and without it to %016x", ends[0], ends[1])
	}
}

func TestMorePairsThanTheDeviceHolds(t *testing.T) {
	backend := sharedBackend(t)
	pairs := backend.Info().MaxBufferBytes/int64(layout.Contacts.StoredBytes()) + 1
	checkRefusedStep(t, backend, pairs, func(world *gpusim.World) {
		wantError(t, world.Step(), gpusim.ErrTooLarge, "pairs")
	})
}

// smallDevice addresses so little that a test can afford more bodies than it holds.
type smallDevice struct{ device.Device }

func (smallDevice) MaxBufferBytes() int64 { return 1 << 20 }

func TestMoreBodiesThanTheDeviceHolds(t *testing.T) {
	small := *sharedBackend(t)
	small.handle = device.NewHandle(smallDevice{device.Of(&small)})
	world := stack(t, &small, 3)
	before := must(hashAfter(world, 3))(t)

	bodies := int(smallDevice{}.MaxBufferBytes()) / layout.Poses.RecordBytes()
	_, err := world.AddBodies(slices.Repeat([]gpusim.BodyDef{gpusim.DefaultBody(gpusim.Sphere{Radius: 1})}, bodies))
	wantError(t, err, gpusim.ErrTooLarge, "at most", "bodies")
	if after := must(world.Hash())(t); after != before {
		t.Errorf("the refused bodies changed the hash from %016x to %016x", before, after)
	}
}
