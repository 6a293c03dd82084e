package roughtest

import (
	"errors"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/device"
	"github.com/gpusim/gpusim/internal/pipeline"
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

// The long run has the 128 MiB of Mesa's software driver.
func TestAWorldStepsWithAsManyBodiesAndJointsAsItsDeviceStates(t *testing.T) {
	small := smallDevice{device.Of(openGPU(t)), int64(length(1<<20, 128<<20))}
	limits, settings := pipeline.LimitsOf(small), gpusim.DefaultSettings()
	settings.Substeps = 1
	w := newWorld(t, smallBuffers{device.NewHandle(small), hidden{openGPU(t)}}, settings)
	ids := make([]gpusim.BodyID, min(limits.Bodies, limits.Colliders))
	for i := range ids {
		ids[i] = must(w.AddBody(at(gpusim.Sphere{Radius: 0.1}, vec{float32(i % 1000), 0, float32(i / 1000)})))(t)
	}
	join := func(id gpusim.BodyID) error {
		frame := gpusim.JointFrame{Axis: vec{1, 0, 0}}
		_, err := w.AddJoint(gpusim.JointDef{A: id, FrameA: frame, FrameB: frame})
		return err
	}
	for _, id := range ids[:limits.Joints] {
		check(t, join(id))
	}
	if _, err := w.AddBody(ground()); !errors.Is(err, gpusim.ErrTooLarge) || !errors.Is(join(ids[0]), gpusim.ErrTooLarge) {
		t.Errorf("one more body gives %v, and one more joint %v", err, join(ids[0]))
	}
	check(t, w.Step())
	t.Logf("%+v", w.Stats())
	if last := must(w.Body(ids[len(ids)-1]))(t); last.Velocity[1] > -0.16 {
		t.Errorf("the last body does not fall: %+v", last)
	}
}
