package gpusim

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Query is a shape or a point in the world, to be cast or held against the bodies as they are now.
// Each call that takes queries waits for the device, so give it many at once.
type Query struct {
	Shape       Shape      // convex, or a compound of convex parts; nil for a point, whose cast is a ray
	Position    mgl32.Vec3 // of the shape's origin
	Rotation    mgl32.Quat // the zero value means none
	Direction   mgl32.Vec3 // of a cast; of any length but zero
	MaxDistance float32    // m, of a cast or to the nearest body; 0 means no limit
	Mask        uint32     // the layers that it finds; 0 means all
	Ignore      []BodyID   // bodies that it does not find; those that have been removed do no harm
	Sensors     bool       // whether it finds sensors too
}

// Penetration is an overlap of a query's shape with one part or triangle of a body.
type Penetration struct {
	Body           BodyID     // that the query's shape overlaps
	Part, Triangle int        // as in a [Hit]
	Point          mgl32.Vec3 // on the body's surface
	Normal         mgl32.Vec3 // out of the body
	Depth          float32    // m that the shape must move along Normal to be clear of it
}

// CastClosest moves each shape along its direction, and returns its first hit, which has the zero Body for a miss.
// A shape that starts in touch with a surface, and moves along it or away, does not hit it. One that starts
// deeper than 1/256 of its half thickness hits at distance 0, with the normal of the way out.
func (w *World) CastClosest(casts ...Query) ([]Hit, error) {
	return w.bestHits(layout.ProbeClosest, casts)
}

// CastAny reports for each cast whether it hits anything, and stops as soon as it knows.
func (w *World) CastAny(casts ...Query) ([]bool, error) {
	found, err := w.probe(layout.ProbeAny, casts)
	if err != nil {
		return nil, err
	}
	blocked := make([]bool, len(casts))
	for i := range found {
		blocked[found[i].Query] = true
	}
	return blocked, nil
}

// CastAll returns for each cast, nearest first, where it enters each part and each triangle on its way.
func (w *World) CastAll(casts ...Query) ([][]Hit, error) {
	found, err := w.probe(layout.ProbeAll, casts)
	if err != nil {
		return nil, err
	}
	lists := make([][]Hit, len(casts))
	for i := range found {
		lists[found[i].Query] = append(lists[found[i].Query], w.hitOf(&found[i]))
	}
	return lists, nil
}

// Nearest returns for each query the nearest point on any body's surface, or the zero Body if there is none within
// MaxDistance. Distance is the gap from the shape, and in an overlap minus its depth.
func (w *World) Nearest(queries ...Query) ([]Hit, error) {
	return w.bestHits(layout.ProbeNearest, queries)
}

// Penetrations returns for each query, deepest first, how far it is in each part and triangle that it overlaps.
func (w *World) Penetrations(queries ...Query) ([][]Penetration, error) {
	found, err := w.probe(layout.ProbeDepths, queries)
	if err != nil {
		return nil, err
	}
	lists := make([][]Penetration, len(queries))
	for i := range found {
		if hit, query := w.hitOf(&found[i]), found[i].Query; hit.Distance < 0 {
			lists[query] = append(lists[query], Penetration{hit.Body, hit.Part, hit.Triangle, hit.Point, hit.Normal, -hit.Distance})
		}
	}
	return lists, nil
}

func (w *World) bestHits(kind uint32, queries []Query) ([]Hit, error) {
	found, err := w.probe(kind, queries)
	if err != nil {
		return nil, err
	}
	hits := make([]Hit, len(queries))
	for i := range found {
		if i == 0 || found[i].Query != found[i-1].Query {
			hits[found[i].Query] = w.hitOf(&found[i])
		}
	}
	return hits, nil
}

// probe returns sorted findings. Where the parts of a compound meet one triangle or collider, only the first is kept.
func (w *World) probe(kind uint32, queries []Query) ([]layout.Finding, error) {
	if err := w.sync(); err != nil {
		return nil, err
	}
	batch := probeBatch{probes: make([]layout.Inquiry, 0, len(queries))}
	for i := range queries {
		if err := batch.add(w, kind, uint32(i), &queries[i]); err != nil {
			return nil, fmt.Errorf("query %d: %w", i, err)
		}
	}
	if w.tables.Bodies.Used() == 0 {
		return nil, nil
	}
	found, err := w.engine.RunProbes(batch.probes, batch.ignored)
	if len(batch.probes) == len(queries) {
		return found, err
	}
	seen := map[[3]uint32]bool{}
	return slices.DeleteFunc(found, func(f layout.Finding) bool {
		key := [3]uint32{f.Query, f.Collider, f.Triangle}
		again := seen[key]
		seen[key] = true
		return again
	}), err
}

type probeBatch struct {
	probes  []layout.Inquiry
	ignored []uint32

	// Queries in a row often share their list.
	lastIgnore []BodyID
	lastSpan   layout.Span
	parts      []layout.Region
}

func (b *probeBatch) add(w *World, kind, number uint32, q *Query) (err error) {
	probe := layout.Inquiry{Kind: kind, Query: number}
	if kind != layout.ProbeDepths {
		probe.Reach = fmath.Snap(min(cmp.Or(q.MaxDistance, longestRay), longestRay))
	}
	if kind < layout.ProbeNearest {
		probe.Direction, err = unitDirection(q.Direction)
	}
	if err = cmp.Or(err, checkRange("MaxDistance", q.MaxDistance, 0, float32(math.Inf(1))), b.ignore(w, q.Ignore)); err != nil {
		return err
	}
	probe.Ignored = b.lastSpan
	region := Region{Shape: q.Shape, Position: q.Position, Rotation: q.Rotation, Mask: q.Mask, Sensors: q.Sensors}
	if q.Shape == nil {
		region.Shape = Sphere{Radius: 1}
	}
	if b.parts, err = w.appendRegion(b.parts[:0], &region); err != nil {
		return err
	}
	for _, probe.Solid = range b.parts {
		if q.Shape == nil {
			probe.Solid.HalfSize = fmath.Vec3{}
		}
		b.probes = append(b.probes, probe)
	}
	return nil
}

func (b *probeBatch) ignore(w *World, ids []BodyID) error {
	if len(ids) == len(b.lastIgnore) && (len(ids) == 0 || &ids[0] == &b.lastIgnore[0]) {
		return nil
	}
	start := len(b.ignored)
	for i, id := range ids {
		if _, err := w.findBody(id); err == nil {
			b.ignored = append(b.ignored, id.slot.Index)
		} else if !w.scope.takes(id.world) {
			return fmt.Errorf("%s: %w", indexed("Ignore", i), err)
		}
	}
	slices.Sort(b.ignored[start:])
	b.lastIgnore, b.lastSpan = ids, layout.Span{Start: uint32(start), End: uint32(len(b.ignored))}
	return nil
}

func (w *World) hitOf(found *layout.Finding) Hit {
	hit := Hit{
		Body:  w.bodyID(w.tables.BodyID(w.tables.Colliders.At(found.Collider).Body)),
		Point: fromVec(found.Point), Normal: fromVec(found.Normal), Distance: found.Distance,
	}
	hit.Part, hit.Triangle = w.partAndTriangle(found.Collider, found.Triangle)
	return hit
}

// partAndTriangle gives the caller's numbers for those of the device.
func (w *World) partAndTriangle(collider, triangle uint32) (part, given int) {
	slot := w.tables.Colliders.At(collider)
	if slot.Empty() {
		return -1, 0
	}
	body := &w.tables.Bodies.At(slot.Body).Properties
	part, standsIn := body.partNumber(int(slot.Part))
	switch shape := partOf(body.Shape, part).Shape.(type) {
	case *Mesh:
		if (body.Type != Dynamic || shape.concave && !standsIn) && int(triangle) < len(shape.built.Given) {
			given = int(shape.built.Given[triangle])
		}
	case *Heightfield:
		given = shape.grid.InRows(triangle)
	}
	return part, given
}
