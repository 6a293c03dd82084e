//go:build cgo && !darwin

package view

import (
	"slices"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// source is a world's buffers in the renderer's context.
type source struct {
	store  device.Drawable
	params layout.Params
	meshes []device.Mesh
	data   int // records of hulls and meshes
}

// mirror holds a copy of a world that lives on another device.
type mirror struct {
	store    device.Store
	capacity layout.Counts
	staging  []uint32
	// Hulls and meshes seldom change, so they are copied only when one of these has.
	original device.Store
	uploads  int
}

// sourceOf returns the world's own buffers if it can, and else uploads the needed ones.
func (m *mirror) sourceOf(context device.Context, world *gpusim.World, needed buffers) (source, error) {
	contents, err := device.Inspect(world)
	if err != nil {
		return source{}, err
	}
	p := contents.Params
	if context.Owns(contents.Store) {
		return source{contents.Store.(device.Drawable), p, contents.Meshes, contents.Data}, m.close()
	}
	counts := layout.Counts{Bodies: int(p.Bodies), Colliders: int(p.Colliders), Data: contents.Data, Wheels: int(p.Wheels)}
	if slices.Contains(needed, layout.Joints) {
		counts.Joints = int(p.Joints)
	}
	if slices.Contains(needed, layout.Manifolds) {
		counts.Manifolds = int(p.OldManifolds)
	}
	for _, b := range needed {
		if err := checkFits(context, int64(b.Len(counts))*int64(b.RecordBytes())); err != nil {
			return source{}, err
		}
	}
	if err := m.reserve(context, counts); err != nil {
		return source{}, err
	}
	if m.original != contents.Store || m.uploads != contents.Uploads {
		needed = append(slices.Clip(needed), layout.Geometry)
	}
	for _, b := range needed {
		words := b.Len(counts) * b.RecordBytes() / 4
		m.staging = slices.Grow(m.staging[:0], words)[:words]
		if err := contents.Store.Read(b, 0, m.staging); err != nil {
			return source{}, err
		}
		if err := m.store.Write(b, 0, m.staging); err != nil {
			return source{}, err
		}
	}
	m.original, m.uploads = contents.Store, contents.Uploads
	return source{m.store.(device.Drawable), p, contents.Meshes, contents.Data}, nil
}

func (m *mirror) reserve(context device.Context, need layout.Counts) (err error) {
	if m.store == nil {
		if m.store, err = context.NewStore(); err != nil {
			return err
		}
	}
	grown := func(have, need int) int {
		if need < have {
			return have
		}
		return need + need/8 + 1
	}
	capacity := layout.Counts{
		Bodies: grown(m.capacity.Bodies, need.Bodies), Colliders: grown(m.capacity.Colliders, need.Colliders),
		Manifolds: grown(m.capacity.Manifolds, need.Manifolds), Joints: grown(m.capacity.Joints, need.Joints),
		Data: grown(m.capacity.Data, need.Data), Wheels: grown(m.capacity.Wheels, need.Wheels),
	}
	if capacity != m.capacity {
		if err := m.store.Reserve(capacity); err != nil {
			return err
		}
		m.capacity = capacity
	}
	return nil
}

func (m *mirror) close() error {
	store := m.store
	if *m = (mirror{}); store == nil {
		return nil
	}
	return store.Close()
}
