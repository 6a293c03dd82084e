//go:build cgo && !darwin

package view

import (
	"github.com/go-gl/gl/v4.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// fluid has the uniforms of shaders/fluid.frag, from the camera's focus.
type fluid struct {
	low, high mgl32.Vec3
	surface   mgl32.Vec4
}

// fluidsOf lists those that act in a world's next step. The copies of a batch are drawn side by side, where no region would fit them.
func fluidsOf(world *gpusim.World, params *layout.Params, focus mgl32.Vec3) (fluids []fluid) {
	settings, step := world.Settings(), world.StepNumber()
	if settings.Fields == nil {
		return nil
	}
	up := uprightFor(settings.Gravity).Rotate(mgl32.Vec3{0, 1, 0})
	for _, field := range settings.Fields.List {
		if field.Kind != gpusim.Fluid || step < field.Step || field.Until != 0 && step >= field.Until || field.HasRegion && params.Copies() > 1 {
			continue
		}
		if far := layout.PlaneReach; !field.HasRegion {
			field.Min, field.Max = mgl32.Vec3{-far, -far, -far}, mgl32.Vec3{far, far, far}
		}
		fluids = append(fluids, fluid{field.Min.Sub(focus), field.Max.Sub(focus), up.Vec4(field.Level - up.Dot(focus))})
	}
	return fluids
}

func (r *renderer) drawFluids(fluids []fluid) {
	for _, f := range fluids {
		r.use(fluidPass, r.geometry.bare)
		gl.Uniform3fv(0, 1, &f.low[0])
		gl.Uniform3fv(1, 1, &f.high[0])
		gl.Uniform4fv(2, 1, &f.surface[0])
		gl.DrawArrays(gl.TRIANGLES, 0, 3)
	}
}
