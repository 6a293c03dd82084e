//go:build cgo && !darwin

package view

import (
	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

func (r *renderer) drawShadows(surfaces []device.Mesh) {
	gl.BindTexture(gl.TEXTURE_2D, 0) // a texture may not be bound for reading while it is drawn to
	gl.BindFramebuffer(gl.FRAMEBUFFER, r.shadows.framebuffer)
	gl.Viewport(0, 0, r.quality.shadowSize, r.quality.shadowSize)
	gl.Disable(gl.BLEND)
	gl.Enable(gl.CULL_FACE)
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LEQUAL)
	gl.DepthMask(true)
	gl.Clear(gl.DEPTH_BUFFER_BIT)

	gl.Enable(gl.DEPTH_CLAMP)
	r.drawLists(shadowPass, r.own[commands], groupUnseen+1)
	r.drawSurfaces(shadowPass, surfaces)
	r.drawFigures(figureShadowPass, false)
	gl.Disable(gl.DEPTH_CLAMP)
}

func (r *renderer) drawScene(params *layout.Params, surfaces []device.Mesh, fluids []fluid, style Style) {
	r.target.begin()
	gl.BindTexture(gl.TEXTURE_2D, r.shadows.texture)
	r.drawLists(solidPass, r.own[commands], groupSeen+1)
	r.drawSurfaces(solidPass, surfaces)
	r.drawFigures(figurePass, false)

	gl.DepthMask(false)
	r.use(skyPass, r.geometry.bare)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)

	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	if !r.figures.shown || !r.figures.loaded.hidesJoints {
		r.drawStruts(params.Joints)
	}
	r.drawFluids(fluids)
	r.drawLists(glassPass, &r.glassCommands, 1)
	r.drawSurfaces(glassPass, surfaces)
	r.drawFigures(figurePass, true)
	if style.Bounds {
		r.use(boundsPass, r.geometry.bounds)
		gl.BindVertexBuffer(instanceBinding, r.own[dressed].name, 0, int32(dressed.RecordBytes()))
		gl.DrawArraysInstanced(gl.LINES, 0, boundsEnds, int32(params.Colliders))
	}
	// A contact lies between two bodies, which would hide it.
	gl.Disable(gl.DEPTH_TEST)
	if style.Contacts {
		r.use(dotsPass, r.geometry.dots)
		gl.BindVertexBuffer(vertexBinding, r.own[dots].name, 0, dotBytes)
		gl.Enable(gl.PROGRAM_POINT_SIZE)
		gl.DrawArrays(gl.POINTS, 0, dotsEach*int32(params.OldManifolds))
	}
}

// drawLists draws the first groups of lists in a buffer of commands.
func (r *renderer) drawLists(p pass, from *buffer, groups int) {
	r.use(p, r.geometry.solids)
	gl.BindVertexBuffer(instanceBinding, r.own[instances].name, 0, int32(instances.RecordBytes()))
	gl.BindBuffer(gl.DRAW_INDIRECT_BUFFER, from.name)
	gl.MultiDrawElementsIndirect(gl.TRIANGLES, gl.UNSIGNED_INT, nil, int32(groups*len(meshes)), 0)
}

// drawSurfaces draws both sides of each mesh and heightfield, whose vertices the shader fetches.
func (r *renderer) drawSurfaces(p pass, surfaces []device.Mesh) {
	r.use(p, r.geometry.bounds)
	gl.BindVertexBuffer(instanceBinding, r.own[dressed].name, 0, int32(dressed.RecordBytes()))
	gl.Disable(gl.CULL_FACE)
	for _, s := range surfaces {
		gl.DrawArraysInstancedBaseInstance(gl.TRIANGLES, 0, 3*int32(s.Triangles), 1, s.Collider)
	}
	gl.Enable(gl.CULL_FACE)
}

func (r *renderer) use(p pass, vertexArray uint32) {
	gl.UseProgram(r.programs.passes[p])
	gl.BindVertexArray(vertexArray)
}
