//go:build cgo && linux

package main

// #include "gpusim.h"
import "C"

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

func (w *world) raysOf(queries []C.gpusim_query) []gpusim.Ray {
	rays := make([]gpusim.Ray, len(queries))
	for i := range queries {
		q := &queries[i]
		rays[i] = gpusim.Ray{
			Origin: toVector(q.position), Direction: toVector(q.direction), MaxDistance: float32(q.max_distance),
			Mask: uint32(q.mask), Ignore: w.bodies.id(q.ignore), Sensors: q.sensors != 0,
		}
	}
	return rays
}

// queriesOf takes a shape that may be NULL.
func (w *world) queriesOf(shape *C.char, given []C.gpusim_query) ([]gpusim.Query, error) {
	var common gpusim.Shape
	if shape != nil {
		f, err := fragment("shape", shape)
		if err == nil {
			common, err = f.Shape()
		}
		if err != nil {
			return nil, err
		}
	}
	queries := make([]gpusim.Query, len(given))
	for i, ray := range w.raysOf(given) {
		turn := given[i].rotation
		queries[i] = gpusim.Query{
			Shape: common, Position: ray.Origin, Rotation: mgl32.Quat{V: toVector([3]C.float(turn[:])), W: float32(turn[3])},
			Direction: ray.Direction, MaxDistance: ray.MaxDistance, Mask: ray.Mask, Sensors: ray.Sensors,
		}
		if given[i].ignore != C.GPUSIM_NONE {
			queries[i].Ignore = []gpusim.BodyID{ray.Ignore}
		}
	}
	return queries, nil
}

func findHits(handle C.gpusim_world, index C.int32_t, first *C.gpusim_query, count C.size_t, out *C.gpusim_hit, search func(*world, []C.gpusim_query) ([]gpusim.Hit, error)) C.gpusim_status {
	return reading(handle, func(w *world) error {
		queries, found := list("queries", first, length(count)), list("hits", out, length(count))
		return w.inCopy(int(index), func() error {
			hits, err := search(w, queries)
			for i, hit := range hits {
				found[i] = C.gpusim_hit{
					body: w.bodies.code(hit.Body), point: fromVector(hit.Point), normal: fromVector(hit.Normal),
					distance: C.float(hit.Distance), part: C.int32_t(hit.Part), triangle: C.int32_t(hit.Triangle),
				}
			}
			return err
		})
	})
}

//export goCast
func goCast(handle C.gpusim_world, index C.int32_t, shape *C.char, first *C.gpusim_query, count C.size_t, out *C.gpusim_hit) C.gpusim_status {
	return findHits(handle, index, first, count, out, func(w *world, given []C.gpusim_query) ([]gpusim.Hit, error) {
		if shape == nil {
			return w.CastRays(w.raysOf(given))
		}
		queries, err := w.queriesOf(shape, given)
		if err != nil {
			return nil, err
		}
		return w.CastClosest(queries...)
	})
}

//export goNearest
func goNearest(handle C.gpusim_world, index C.int32_t, shape *C.char, first *C.gpusim_query, count C.size_t, out *C.gpusim_hit) C.gpusim_status {
	return findHits(handle, index, first, count, out, func(w *world, given []C.gpusim_query) ([]gpusim.Hit, error) {
		queries, err := w.queriesOf(shape, given)
		if err != nil {
			return nil, err
		}
		return w.Nearest(queries...)
	})
}

//export goOverlap
func goOverlap(handle C.gpusim_world, index C.int32_t, shape *C.char, query *C.gpusim_query, out *C.gpusim_buffer) C.gpusim_status {
	return reading(handle, func(w *world) error {
		queries, err := w.queriesOf(required("shape", shape), list("query", query, 1))
		if err != nil {
			return err
		}
		q := queries[0]
		return w.inCopy(int(index), func() error {
			ids, err := w.Overlaps(gpusim.Region{Shape: q.Shape, Position: q.Position, Rotation: q.Rotation, Mask: q.Mask, Sensors: q.Sensors})
			if err == nil {
				give(out, w.bodyCodes(slices.DeleteFunc(ids, func(id gpusim.BodyID) bool { return slices.Contains(q.Ignore, id) })))
			}
			return err
		})
	})
}
