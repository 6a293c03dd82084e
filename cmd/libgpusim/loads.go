//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// loads are forces and torques, or impulses, on some bodies of some copies. Either array may be nil.
type loads struct {
	bodies          []gpusim.BodyID
	linear, angular []float32
}

func (w *world) loadsOf(copies int, bodies *C.gpusim_body, count C.size_t, linear, angular *C.float) loads {
	numbers := 3 * copies * length(count)
	return loads{w.bodyIDs(bodies, count), floatsOrNil(linear, numbers), floatsOrNil(angular, numbers)}
}

// check sees that none will be refused after others have acted.
func (l loads) check(w *world, linear, angular string) error {
	for i, id := range l.bodies {
		p, err := w.Properties(id)
		if err != nil {
			return fmt.Errorf("bodies[%d]: %w", i, err)
		}
		if p.Type != gpusim.Dynamic {
			return fmt.Errorf("bodies[%d] is not dynamic, so it takes no force or impulse", i)
		}
	}
	return cmp.Or(checkDistinct(l.bodies), checkWithin(linear, l.linear, layout.MaxLoad), checkWithin(angular, l.angular, layout.MaxLoad))
}

func checkWithin(name string, values []float32, limit float32) error {
	for i, value := range values {
		if !(value >= -limit && value <= limit) {
			return fmt.Errorf("%s[%d] must be between %g and %g, not %g", name, i, -limit, limit, value)
		}
	}
	return nil
}

// apply gives out the loads of the kth copy that they have.
func (l loads) apply(k int, linear, angular func(gpusim.BodyID, mgl32.Vec3) error) (err error) {
	for i := 0; i < len(l.bodies) && err == nil; i++ {
		place := 3 * (k*len(l.bodies) + i)
		if l.linear != nil {
			err = linear(l.bodies[i], mgl32.Vec3(l.linear[place:]))
		}
		if l.angular != nil && err == nil {
			err = angular(l.bodies[i], mgl32.Vec3(l.angular[place:]))
		}
	}
	return err
}

//export goApplyImpulses
func goApplyImpulses(handle C.gpusim_world, first *C.int32_t, chosen C.size_t, bodies *C.gpusim_body, count C.size_t, linear, angular *C.float) C.gpusim_status {
	return changing(handle, func(w *world) error {
		copies, err := w.chosenCopies(first, chosen)
		impulses := w.loadsOf(len(copies), bodies, count, linear, angular)
		err = cmp.Or(err, impulses.check(w, "linear", "angular"))
		for k := 0; k < len(copies) && err == nil; k++ {
			err = w.inCopy(copies[k], func() error { return impulses.apply(k, w.ApplyImpulse, w.ApplyAngularImpulse) })
		}
		return err
	})
}
