//go:build cgo && !darwin

package view

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// renderer calls OpenGL only inside context.Do, and the world only outside.
type renderer struct {
	context  device.Context
	quality  Quality
	mirror   mirror
	programs programs
	geometry geometry
	target   target
	shadows  shadowMap
	panels   []panelTexture
	figures  figures

	own           map[*layout.Buffer]*buffer
	uniforms      buffer
	glassCommands buffer
	remembered    uint32 // colliders in pasts
	rememberedFor int    // the step that they lead up to
}

// New makes a renderer in a back end's context.
func New(backend *gpu.Backend, quality Quality) (Renderer, error) {
	d := device.Of(backend)
	if err := d.Err(); err != nil {
		return nil, err
	}
	r := &renderer{context: d.(device.Context), quality: quality, own: map[*layout.Buffer]*buffer{}}
	for _, b := range (buffers{pasts, loads, dressed, instances, commands, dots, struts}) {
		r.own[b] = new(buffer)
	}
	err := r.context.Do(func() error {
		r.geometry.create()
		r.uniforms.bindWith(int(unsafe.Sizeof(uniforms{})))
		return errors.Join(r.programs.compile(quality), r.shadows.create(quality.shadowSize))
	})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("starting to draw on %s: %w", backend.Device(), err), r.Close())
	}
	return r, nil
}

func (r *renderer) Remember(world *gpusim.World) error {
	r.Forget()
	source, err := r.mirror.sourceOf(r.context, world, rememberPoses.Reads)
	if err != nil {
		return err
	}
	return r.context.Do(func() error {
		colliders := source.params.Colliders
		if err := r.reserve(colliders, pasts); err != nil {
			return err
		}
		r.dispatch(rememberPoses, source, colliders)
		r.remembered, r.rememberedFor = colliders, world.StepNumber()+1
		return nil
	})
}

func (r *renderer) Forget() { r.remembered = 0 }

func (r *renderer) Draw(world *gpusim.World, frame Frame) error {
	if size := frame.Size; min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > maxTargetSide {
		return fmt.Errorf("cannot draw a picture of %v pixels", size)
	}
	needed := buffers{layout.Colliders, layout.Bodies, layout.Poses, layout.Velocities, layout.Joints, layout.Wheels, layout.WheelStates}
	if frame.Contacts || frame.Colouring == ByLoad {
		needed = append(needed, layout.Manifolds, layout.Impulses)
	}
	source, err := r.mirror.sourceOf(r.context, world, needed)
	if err != nil {
		return err
	}
	if err := r.checkTexels(source.data, frame.wardrobe()); err != nil {
		return err
	}
	u := uniformsFor(&frame, &source.params, r.quality)
	fluids := fluidsOf(world, &source.params, u.Origin)
	if world.StepNumber() == r.rememberedFor {
		u.Remembered = r.remembered
	}
	return r.context.Do(func() error {
		if err := r.target.resize(frame.Size, r.quality.samples); err != nil {
			return err
		}
		r.uniforms.upload(unsafe.Pointer(&u), int(unsafe.Sizeof(u)))
		gl.BindBufferBase(gl.UNIFORM_BUFFER, uniformsBinding, r.uniforms.name)
		if err := r.figures.wear(frame.wardrobe()); err != nil {
			return err
		}
		if err := r.prepare(source, frame.Style); err != nil {
			return err
		}
		r.geometry.fetchFrom(source.store.BufferName(layout.Geometry))
		r.figures.rideOn(r.own[dressed])
		r.drawShadows(source.meshes)
		r.drawScene(&source.params, source.meshes, fluids, frame.Style)
		r.target.resolve()
		r.drawPanels(&frame)
		return nil
	})
}

// checkTexels refuses what the shaders would have to fetch from beyond the end of a buffer texture.
func (r *renderer) checkTexels(records int, w *Wardrobe) error {
	most := int(r.geometry.mostFetched)
	if records > most {
		return fmt.Errorf("the world is %w: its hulls and meshes take %d records, and OpenGL can draw from %d", device.ErrTooLarge, records, most)
	}
	const texelBytes = 16
	if carriers := most / (dressed.RecordBytes() / texelBytes); w != nil && len(w.covers) > carriers {
		return fmt.Errorf("the world is %w: it has %d colliders, and OpenGL can draw a scene's own meshes on %d", device.ErrTooLarge, len(w.covers), carriers)
	}
	return nil
}

func (r *renderer) Finish() error {
	return r.context.Do(func() error {
		gl.Finish()
		return nil
	})
}

func (r *renderer) Close() error {
	return errors.Join(r.mirror.close(), r.context.Do(func() error {
		for _, b := range r.own {
			b.free()
		}
		for i := range r.panels {
			r.panels[i].free()
		}
		r.uniforms.free()
		r.glassCommands.free()
		r.programs.free()
		r.geometry.free()
		r.figures.free()
		r.target.free()
		r.shadows.free()
		return nil
	}))
}
