package gpusim

import (
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/geomcache"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// PoseBuffer returns the name of the OpenGL buffer that holds the bodies' poses, for a world on a
// back end from gpu.Borrow. It applies the queued edits, and issues the barrier that drawing needs.
// Ask for it in every frame, after the last change to the world: the name changes as the world grows or shrinks.
//
// The buffer is only for reading. It has 32 bytes at each [BodyID.Index]: the centre of mass as three
// float32, 4 bytes of padding, and the rotation of the principal axes as x, y, z, w. For a [Sphere]
// or a [Box] these are the body's Position and Rotation, and
// [Properties.MassProperties] places them in any other body. A slot without a body may hold anything.
// In a batch of N copies, the pose of copy c is at Index·N + c.
func (w *World) PoseBuffer() (uint32, error) {
	if err := w.applyEdits(); err != nil {
		return 0, err
	}
	store, drawable := w.engine.Store.Store.(device.Drawable)
	if !drawable {
		return 0, device.ErrNotLent
	}
	if err := store.Publish(); err != nil {
		return 0, err
	}
	return store.BufferName(layout.Poses), nil
}

func (w *World) applyEdits() error {
	if err := w.sync(); err != nil {
		return err
	}
	return w.engine.Flush()
}

// contents serves the renderer.
func (w *World) contents() (device.Contents, error) {
	w.uploader.PrepareDrawing()
	if err := w.applyEdits(); err != nil {
		return device.Contents{}, err
	}
	store, meshes := w.engine.Store.Store, w.uploader.Meshes()
	if b := w.batch; b != nil && b.width > 1 {
		if b.grid == nil {
			var err error
			if b.grid, err = b.newGrid(); err != nil {
				return device.Contents{}, err
			}
		}
		store, meshes = b.grid, inEachCopy(meshes, uint32(b.width))
	}
	return device.Contents{
		Store:   store,
		Params:  w.engine.Params(),
		Data:    w.uploader.Cache.Len(),
		Uploads: w.uploader.Cache.Uploads(),
		Meshes:  meshes,
	}, nil
}

// supportPoints is what the renderer draws a convex part from, if it does not know its kind.
func (p *Properties) supportPoints(part int) *geomcache.Geometry {
	shape := p.partAt(part).Shape
	convex, hasSupport := shape.(geom.Convex)
	if !hasSupport {
		return nil
	}
	grid := geom.SupportGrid{Shape: convex, Centre: shape.geometry().centre}
	return &geomcache.Geometry{Digest: shapeTypes.DigestOf(shape), Source: grid}
}
