//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/render/view"
	"github.com/gpusim/gpusim/scene"
)

// studio is the scene started alone. Its meshes are fitted to that, and one copy of a batch is drawn in it.
type studio struct {
	backend  *cpuref.Backend
	run      *scene.Run
	wardrobe *view.Wardrobe
}

func newStudio(alone scene.Scene) (*studio, error) {
	s := &studio{backend: cpuref.New(cpuref.Threads(1))}
	alone.Copies = 0
	var err error
	if s.run, err = alone.Start(s.backend); err != nil {
		return nil, errors.Join(err, s.backend.Close())
	}
	if s.wardrobe, err = view.Dress(&alone, s.run.World(), func(string, ...any) {}); err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

func (s *studio) close() error {
	if s == nil {
		return nil
	}
	return errors.Join(s.run.Close(), s.backend.Close())
}

//export goDraw
func goDraw(handle C.gpusim_world, index C.int32_t, graphics C.gpusim_backend, v *C.gpusim_view, out *C.uint8_t) C.gpusim_status {
	return reading(handle, func(w *world) error {
		b, err := find[*backend]("back end", graphics)
		if err = cmp.Or(err, checkView(required("view", v))); err != nil {
			return err
		}
		frame := view.Frame{Size: view.Size{Width: int(v.width), Height: int(v.height)}}
		pixels := list("pixels", (*byte)(out), 3*frame.Size.Width*frame.Size.Height)
		model, err := w.pose(index, &frame)
		if err != nil {
			return err
		}
		subject, err := view.SurveyUpright(model, w.run.Up())
		if err != nil {
			return err
		}
		frame.Camera.Orbit(mgl32.DegToRad(float32(v.yaw)), mgl32.DegToRad(float32(v.pitch)))
		frame.Camera.Frame(subject, frame.Size)
		if v.distance > 0 {
			frame.Camera.Focus, frame.Camera.Distance = toVector(v.focus), float32(v.distance)
		}
		picture, err := b.draw(model, frame)
		for i := 0; i < len(pixels)/3 && err == nil; i++ {
			copy(pixels[3*i:][:3], picture.Pix[4*i:])
		}
		return err
	})
}

func checkView(v *C.gpusim_view) error {
	between := func(name string, value C.float, least, most float32) error {
		if !(float32(value) >= least && float32(value) <= most) {
			return fmt.Errorf("%s must be between %g and %g, not %g", name, least, most, value)
		}
		return nil
	}
	focus := toVector(v.focus)
	return cmp.Or(
		between("width", C.float(v.width), view.MinSide, view.MaxSide), between("height", C.float(v.height), view.MinSide, view.MaxSide),
		between("yaw", v.yaw, -360, 360), between("pitch", v.pitch, -90, 90),
		between("distance", v.distance, 0, layout.MaxCoordinate), checkWithin("focus", focus[:], layout.MaxCoordinate),
	)
}

// pose returns the world to draw, and gives the frame the meshes that fit it.
func (w *world) pose(index C.int32_t, frame *view.Frame) (_ *gpusim.World, err error) {
	if w.batch != nil && index == C.GPUSIM_ALL {
		return w.World, nil
	}
	if w.studio == nil {
		if w.studio, err = newStudio(*w.scene); err != nil {
			return nil, err
		}
	}
	frame.Wardrobe = w.studio.wardrobe
	if w.batch == nil && (index == 0 || index == C.GPUSIM_ALL) {
		return w.World, nil
	}
	return w.studio.run.World(), w.inCopy(int(index), func() error {
		saved, err := w.Save()
		if err != nil {
			return err
		}
		return w.studio.run.World().Restore(saved)
	})
}

func (b *backend) draw(model *gpusim.World, frame view.Frame) (*image.RGBA, error) {
	graphics, ok := b.Backend.(*gpu.Backend)
	if !ok {
		return nil, fmt.Errorf("%w: only a gpu back end draws, though it may be a software one", errors.ErrUnsupported)
	}
	b.drawing.Lock()
	defer b.drawing.Unlock()
	if b.renderer == nil {
		renderer, err := view.New(graphics, view.Fine)
		if err != nil {
			return nil, err
		}
		b.renderer = renderer
	}
	b.renderer.Forget()
	if err := b.renderer.Draw(model, frame); err != nil {
		return nil, err
	}
	return b.renderer.Picture()
}
