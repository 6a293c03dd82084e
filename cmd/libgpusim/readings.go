//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"fmt"
	"slices"

	"github.com/gpusim/gpusim"
)

// readings let a batch be read as a lone world is. What was read last comes back with each step from then on.
type readings struct {
	list    gpusim.Watchlist // without the robot's joints
	last    gpusim.Readings
	current bool

	states []gpusim.BodyState // of a lone world
}

func (r *readings) outdate() { r.current = false }

// watch drops whichever bodies and axes have gone since they were read, as they would be refused.
func (w *world) watch(change func(*gpusim.Watchlist)) error {
	watch := w.batch.Watch
	if w.robots != nil {
		watch = w.robots.Watch
	}
	list := w.readings.list
	change(&list)
	if watch(list) != nil {
		list.Bodies, list.Axes = nil, nil
		change(&list)
		if err := watch(list); err != nil {
			return err
		}
	}
	w.readings.list, w.readings.current = list, false
	return nil
}

// watchAgain follows a restore, in which a batch drops a watchlist that no longer fits.
func (w *world) watchAgain() {
	if w.watch(func(*gpusim.Watchlist) {}) != nil {
		w.readings.list = gpusim.Watchlist{}
		_ = w.watch(func(*gpusim.Watchlist) {}) // the robot's joints may be gone too, as reading them will say
	}
}

func (w *world) refresh() (err error) {
	switch r := &w.readings; {
	case r.current:
	case w.robots != nil:
		err = w.robots.Read(&r.last)
	default:
		err = w.batch.Read(&r.last)
	}
	w.readings.current = err == nil
	return err
}

func (w *world) readBodies(ids []gpusim.BodyID) error {
	if slices.Equal(ids, w.readings.list.Bodies) {
		for i, id := range ids {
			if _, err := w.Properties(id); err != nil {
				return fmt.Errorf("bodies[%d]: %w", i, err)
			}
		}
	} else if err := w.watch(func(list *gpusim.Watchlist) { list.Bodies = ids }); err != nil {
		return err
	}
	return w.refresh()
}

// takeAxes copies count of each copy's axes, from the first on. Either slice may be nil.
func (w *world) takeAxes(first, count int, values, rates []float32) {
	last := &w.readings.last
	each := len(last.AxisValues) / w.copies
	for _, array := range [...]struct{ to, from []float32 }{{values, last.AxisValues}, {rates, last.AxisRates}} {
		if count == each {
			copy(array.to, array.from)
			continue
		}
		for c := 0; c < w.copies && array.to != nil; c++ {
			copy(array.to[c*count:][:count], array.from[c*each+first:])
		}
	}
}

//export goWatch
func goWatch(handle C.gpusim_world, bodies *C.gpusim_body, bodyCount C.size_t, rays *C.gpusim_query, rayCount C.size_t) C.gpusim_status {
	return changing(handle, func(w *world) error {
		if w.batch == nil {
			return errLone
		}
		contacts, fixed := w.bodyIDs(bodies, bodyCount), []gpusim.FixedRay(nil)
		for _, ray := range w.raysOf(list("rays", rays, length(rayCount))) {
			carrier := ray.Ignore
			ray.Ignore = gpusim.BodyID{}
			fixed = append(fixed, gpusim.FixedRay{Body: carrier, Ray: ray})
		}
		return w.watch(func(list *gpusim.Watchlist) { list.Contacts, list.Rays = contacts, fixed })
	})
}

//export goReadWatched
func goReadWatched(handle C.gpusim_world, forces *C.float, bodyCount C.size_t, distances *C.float, rayCount C.size_t) C.gpusim_status {
	return reading(handle, func(w *world) error {
		r := &w.readings
		if w.batch == nil {
			return errLone
		}
		if length(bodyCount) != len(r.list.Contacts) || length(rayCount) != len(r.list.Rays) {
			return fmt.Errorf("%d bodies and %d rays are watched, not %d and %d", len(r.list.Contacts), len(r.list.Rays), bodyCount, rayCount)
		}
		if err := w.refresh(); err != nil {
			return err
		}
		copy(floatsOrNil(forces, len(r.last.ContactForces)), r.last.ContactForces)
		copy(floatsOrNil(distances, len(r.last.Distances)), r.last.Distances)
		return nil
	})
}
