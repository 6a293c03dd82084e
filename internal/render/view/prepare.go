//go:build cgo && !darwin

package view

import (
	"cmp"
	"fmt"
	"unsafe"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/glsl"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// prepare runs the compute shaders that fill the buffers which the drawing passes read.
func (r *renderer) prepare(source source, style Style) error {
	p := &source.params
	var manifolds uint32
	if style.Contacts {
		manifolds = p.OldManifolds
	}
	// Every buffer that a shader declares must exist, even one that this frame does not read.
	if err := cmp.Or(
		r.reserve(p.Colliders, dressed, instances), r.reserve(p.Bodies, loads), r.reserve(manifolds, dots), r.reserve(1, pasts),
		r.reserve(p.Joints, struts),
	); err != nil {
		return err
	}
	// The last frame's shaders wrote what is now cleared, and its draws read what is now written.
	gl.MemoryBarrier(gl.BUFFER_UPDATE_BARRIER_BIT | gl.SHADER_STORAGE_BARRIER_BIT | gl.SHADER_IMAGE_ACCESS_BARRIER_BIT)
	empty := r.geometry.emptyLists
	r.own[commands].upload(unsafe.Pointer(&empty[0]), len(empty)*commandBytes)
	if style.Colouring == ByLoad {
		r.own[loads].zero()
		r.dispatch(sumLoads, source, p.OldManifolds)
	}
	r.dispatch(dressColliders, source, p.Colliders)
	r.dispatch(placeWheels, source, p.Wheels)
	r.dispatch(fileInstances, source, p.Colliders)
	r.dispatch(placeDots, source, manifolds)
	r.dispatch(placeStruts, source, p.Joints)
	gl.MemoryBarrier(gl.COMMAND_BARRIER_BIT | gl.TEXTURE_FETCH_BARRIER_BIT | gl.VERTEX_ATTRIB_ARRAY_BARRIER_BIT | gl.BUFFER_UPDATE_BARRIER_BIT)
	// OpenGL takes an offset into the commands as a pointer, and so small a pointer can crash Go's runtime.
	groupBytes := len(meshes) * commandBytes
	r.glassCommands.copyOf(r.own[commands], groupGlass*groupBytes, groupBytes)
	return nil
}

// reserve makes room for so many records. A buffer that grows loses its contents.
func (r *renderer) reserve(records uint32, list ...*layout.Buffer) error {
	for _, b := range list {
		bytes, most := int64(max(records, 1))*int64(b.RecordBytes()), r.context.MaxBufferBytes()
		if err := checkFits(r.context, bytes); err != nil {
			return err
		}
		if own := r.own[b]; int(bytes) > own.bytes {
			if err := own.allocate(int(min(bytes+bytes/16*4, most&^3))); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkFits(context device.Context, bytes int64) error {
	if most := context.MaxBufferBytes(); bytes > most {
		return fmt.Errorf("the world is %w: drawing it takes a buffer of %s, and OpenGL allows %s", device.ErrTooLarge, device.Size(bytes), device.Size(most))
	}
	return nil
}

// The uniforms are large enough to stand in for the engine's blocks.
const _ = unsafe.Sizeof(uniforms{}) - max(unsafe.Sizeof(layout.Params{}), unsafe.Sizeof(layout.Counters{}))

func (r *renderer) dispatch(k *device.Kernel, source source, threads uint32) {
	if threads == 0 {
		return
	}
	gl.UseProgram(r.programs.kernels[k])
	// The engine's two blocks must have a buffer, though nothing here reads them.
	gl.BindBufferBase(gl.UNIFORM_BUFFER, glsl.ParamsBinding, r.uniforms.name)
	gl.BindBufferBase(gl.SHADER_STORAGE_BUFFER, glsl.CountersBinding, r.uniforms.name)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, uniformsBinding, r.uniforms.name)
	gl.Uniform2ui(glsl.ArgumentLocation, threads, 0)
	for i, b := range glsl.Bound(k) {
		name := source.store.BufferName(b)
		if own, isOwn := r.own[b]; isOwn {
			name = own.name
		}
		gl.BindBufferBase(gl.SHADER_STORAGE_BUFFER, uint32(glsl.CountersBinding+1+i), name)
	}
	x, y := glsl.Groups(threads)
	gl.DispatchCompute(x, y, 1)
	gl.MemoryBarrier(gl.SHADER_STORAGE_BARRIER_BIT)
}
