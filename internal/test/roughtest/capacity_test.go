package roughtest

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/test/length"
)

// smallBuffers is a back end that addresses no more than so many bytes in one buffer.
type smallBuffers struct {
	device.Handle
	hidden
}

// hidden lowers a back end by a level, so that the new Handle hides the old.
type hidden struct{ gpusim.Backend }

type smallDevice struct {
	device.Device
	bytes int64
}

func (d smallDevice) MaxBufferBytes() int64 { return min(d.bytes, d.Device.MaxBufferBytes()) }

func withBuffersOf(bytes int, backend gpusim.Backend) gpusim.Backend {
	return smallBuffers{device.NewHandle(smallDevice{device.Of(backend), int64(bytes)}), hidden{backend}}
}

// The long run has the 128 MiB of Mesa's software driver.
func TestAWorldStepsWithAsManyBodiesAndJointsAsItsDeviceStates(t *testing.T) {
	small := withBuffersOf(length.Pick(1<<20, 128<<20), openGPU(t))
	limits := pipeline.LimitsOf(device.Of(small))
	w := newWorld(t, small, oneSubstep())
	ids := make([]gpusim.BodyID, min(limits.Bodies, limits.Colliders))
	for i := range ids {
		ids[i] = must(w.AddBody(at(gpusim.Sphere{Radius: 0.1}, vec{float32(i % 1000), 0, float32(i / 1000)})))(t)
	}
	join := func(a, b gpusim.BodyID) error {
		frame := gpusim.JointFrame{Axis: vec{1, 0, 0}}
		_, err := w.AddJoint(gpusim.JointDef{A: a, B: b, FrameA: frame, FrameB: frame})
		return err
	}
	for i := range limits.Joints { // in chains of ten
		check(t, join(ids[i+i/10], ids[i+i/10+1]))
	}
	if _, err := w.AddBody(ground()); !errors.Is(err, gpusim.ErrTooLarge) || !errors.Is(join(ids[0], ids[1]), gpusim.ErrTooLarge) {
		t.Errorf("one more body gives %v, and one more joint %v", err, join(ids[0], ids[1]))
	}
	check(t, w.Step())
	t.Logf("%+v", w.Stats())
	if last := must(w.Body(ids[len(ids)-1]))(t); last.Velocity[1] > -0.16 {
		t.Errorf("the last body does not fall: %+v", last)
	}
}

// Bodies on the world have two members of trees for each joint, and the spokes of a hub three.
func TestAsManyJointsAsFitCanBeSolved(t *testing.T) {
	for name, backend := range map[string]gpusim.Backend{"CPU": cpuref.New(), "GPU": openGPU(t)} {
		for _, onHub := range []bool{false, true} {
			small := withBuffersOf(1<<20, backend)
			w := newWorld(t, small, oneSubstep())
			var hub gpusim.BodyID
			if onHub {
				hub = must(w.AddBody(at(gpusim.Sphere{Radius: 0.1}, vec{0, 10, 0})))(t)
			}
			tie := func(i int) error {
				place, frame := vec{float32(i), 0, 0}, gpusim.JointFrame{Axis: vec{1, 0, 0}}
				_, err := w.AddJoint(gpusim.JointDef{
					A: must(w.AddBody(at(gpusim.Sphere{Radius: 0.1}, place)))(t), B: hub,
					FrameA: frame, FrameB: frame, Distance: gpusim.JointAxis{Mode: gpusim.AxisLimited, Max: 1e4},
				})
				return err
			}
			most := pipeline.LimitsOf(device.Of(small)).Joints
			for i := range most {
				check(t, tie(i))
			}
			if err := tie(most); !errors.Is(err, gpusim.ErrTooLarge) {
				t.Errorf("on the %s, one joint too many gives %v", name, err)
			}
			check(t, w.Step())
		}
	}
}

func TestWorldsAtTheirLimits(t *testing.T) {
	limits := []sizeLimit{
		{"manifolds in 1 MiB on the CPU", 5024, "at most 5024", 0, manifoldsOn(withBuffersOf(1<<20, cpuref.New()))},
		{"manifolds in 1 MiB on the GPU", 5952, "at most 5952", 0, manifoldsOn(withBuffersOf(1<<20, openGPU(t)))},
		{"manifolds on Mesa", 762_592, "at most 762592", 1, manifoldsOn(openGPU(t))},
		{"pairs", 41_297_760, "at most 41297760 pairs", 11, pairsOnTheCPU},
		{"bodies", 1 << 24, "at most 16777216 bodies", 19, bodiesOnTheCPU},
		{"crowd", 9088, "one place", 23, func(t *testing.T, n int) error { return manifoldsOn(cpuref.New())(t, n*(n-1)/2) }},
	}
	if *spareGiB >= 9 { // the list of their definitions takes that much
		limits = append(limits, sizeLimit{"joints", 1 << 24, "at most 16777216 joints", 32, jointsOnTheCPU})
	}
	trySizeLimits(t, limits)
}

func oneSubstep() gpusim.Settings {
	settings := gpusim.DefaultSettings()
	settings.Substeps = 1
	return settings
}

// manifoldsOn makes n manifolds from a crowd and some couples.
func manifoldsOn(backend gpusim.Backend) func(*testing.T, int) error {
	return func(t *testing.T, n int) error {
		w, bodies := newWorld(t, backend, oneSubstep()), int(math.Sqrt(2*float64(n)))
		defs := crowd(bodies)
		for i := range 2 * (n - bodies*(bodies-1)/2) {
			defs = append(defs, at(gpusim.Sphere{Radius: 0.5}, vec{float32(3 * (i/2 + 1)), 0, 0}))
		}
		must(w.AddBodies(defs))(t)
		err := w.Step()
		if err == nil && w.Stats().Manifolds != n {
			t.Errorf("got %+v", w.Stats())
		}
		return err
	}
}

// Balls lie in the corner of each other's bounds, so that their pairs take no manifolds.
func pairsOnTheCPU(t *testing.T, n int) error {
	const side = 6000
	w := newWorld(t, cpuref.New(), oneSubstep())
	meet := func(fixed, free int, x float32) {
		a, b := at(gpusim.Sphere{Radius: 0.5}, vec{x, 0, 0}), at(gpusim.Sphere{Radius: 0.5}, vec{x + 0.9, 0.9, 0.9})
		a.Type, b.Layer, b.Mask = gpusim.Static, 2, 1
		must(w.AddBodies(slices.Concat(slices.Repeat([]gpusim.BodyDef{a}, fixed), slices.Repeat([]gpusim.BodyDef{b}, free))))(t)
	}
	meet(side, n/side, 0)
	meet(n%side, 1, 10)
	err := w.Step()
	if err == nil && w.Stats().Pairs != n {
		t.Errorf("got %+v", w.Stats())
	}
	return err
}

const layer = 1 << 16

// batchOf is small, so that definitions take little memory. But too many come at once, and are refused at once.
func batchOf(n int) int {
	if n > 1<<24 {
		return n
	}
	return layer
}

func bodiesOnTheCPU(t *testing.T, n int) error {
	w := newWorld(t, cpuref.New(), oneSubstep())
	var last gpusim.BodyID
	for first := 0; first < n; first += batchOf(n) {
		defs := make([]gpusim.BodyDef, batchOf(n))
		for i := range defs {
			defs[i] = at(gpusim.Sphere{Radius: 0.1}, vec{float32(i % 256), float32(first / layer), float32(i / 256)})
		}
		ids, err := w.AddBodies(defs)
		if err != nil {
			return err
		}
		last = ids[len(ids)-1]
	}
	if check(t, w.Step()); must(w.Body(last))(t).Velocity[1] > -0.16 {
		t.Errorf("the last body does not fall")
	}
	t.Logf("%+v", w.Stats())
	return nil
}

func jointsOnTheCPU(t *testing.T, n int) error {
	w, defs := newWorld(t, cpuref.New(), oneSubstep()), make([]gpusim.JointDef, batchOf(n))
	for i := range layer {
		place := vec{float32(i % 256), 0, float32(i / 256)}
		defs[i] = gpusim.BallJoint(must(w.AddBody(at(gpusim.Sphere{Radius: 0.1}, place)))(t), gpusim.BodyID{}, place)
	}
	for i := layer; i < len(defs); i += layer {
		copy(defs[i:], defs[:layer])
	}
	for first := 0; first < n; first += len(defs) {
		if _, err := w.AddJoints(defs); err != nil {
			return fmt.Errorf("after %d joints: %w", first, err)
		}
	}
	if check(t, w.Step()); must(w.Body(defs[layer-1].A))(t).Velocity[1] < -0.01 {
		t.Errorf("the last body is not held")
	}
	t.Logf("%+v", w.Stats())
	return nil
}
