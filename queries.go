package gpusim

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

// Ray is a half line or, with a Radius, a sphere that moves along one.
type Ray struct {
	Origin      mgl32.Vec3 // in world space
	Direction   mgl32.Vec3 // of any length but zero
	MaxDistance float32    // m; 0 means no limit
	Radius      float32    // m; 0 for a plain ray
	Mask        uint32     // the layers that it can hit; 0 means all
	Ignore      BodyID     // a body that it passes through, if any
	Sensors     bool       // whether it hits sensors too
}

// Hit is where a ray first meets a body. A ray that starts inside one hits it at its origin, at
// distance 0, with a normal against its direction.
type Hit struct {
	Body     BodyID     // the zero id for a miss
	Point    mgl32.Vec3 // on the body's surface
	Normal   mgl32.Vec3 // out of the body
	Distance float32    // that the ray, or the sphere's centre, has gone
	Part     int        // of the body's compound; otherwise 0
	// Triangle is an index into [Mesh.Triangles]. Those of a heightfield count row by row, two in each
	// cell, and the one with the cell's least X and greatest Z comes first. It is 0 for any other shape.
	Triangle int
}

// longestRay crosses the whole of the space that bodies can be in.
const longestRay = 4 * layout.MaxCoordinate

// CastRay finds a ray's closest hit in the world as it is now. Each call waits for the device:
// cast many with [World.CastRays].
func (w *World) CastRay(ray Ray) (hit Hit, found bool, err error) {
	hits, err := w.CastRays([]Ray{ray})
	if err != nil {
		return Hit{}, false, err
	}
	return hits[0], hits[0].Body != BodyID{}, nil
}

// CastRays returns one Hit for each ray, in the same order.
func (w *World) CastRays(rays []Ray) ([]Hit, error) {
	if err := w.sync(); err != nil {
		return nil, err
	}
	records := make([]layout.Ray, len(rays))
	for i := range rays {
		var err error
		if records[i], err = w.rayRecord(&rays[i]); err != nil {
			return nil, fmt.Errorf("ray %d: %w", i, err)
		}
	}
	hits := make([]Hit, len(rays))
	if w.tables.Bodies.Used() == 0 {
		return hits, nil
	}
	found, err := w.engine.CastRays(records)
	if err != nil {
		return nil, err
	}
	for i, hit := range found {
		if hit.Body != layout.None {
			hits[i] = w.hitOf(&layout.Finding{Point: hit.Point, Normal: hit.Normal, Distance: hit.Distance, Collider: hit.Collider, Triangle: hit.Triangle})
		}
	}
	return hits, nil
}

func unitDirection(direction mgl32.Vec3) (fmath.Vec3, error) {
	length := math.Sqrt(sumOfSquares(direction[:]...))
	if !(length > 0) || math.IsInf(length, 0) {
		return fmath.Vec3{}, fieldErrorf("Direction", "must be finite and not zero, not %v", direction)
	}
	unit := func(axis int) float32 { return float32(float64(direction[axis]) / length) }
	return toVec(mgl32.Vec3{unit(0), unit(1), unit(2)}), nil
}

func (w *World) rayRecord(ray *Ray) (layout.Ray, error) {
	direction, err := unitDirection(ray.Direction)
	err = cmp.Or(
		err,
		checkPosition("Origin", ray.Origin),
		checkRange("MaxDistance", ray.MaxDistance, 0, float32(math.Inf(1))),
		checkRange("Radius", ray.Radius, 0, layout.MaxSize/2),
	)
	record := layout.Ray{
		Origin:    toVec(ray.Origin),
		Direction: direction,
		Reach:     fmath.Snap(min(cmp.Or(ray.MaxDistance, longestRay), longestRay)),
		Radius:    fmath.Snap(ray.Radius),
		Mask:      cmp.Or(ray.Mask, math.MaxUint32),
		Ignore:    layout.None,
		Skipped:   skippedTraits(ray.Sensors),
	}
	if err == nil && ray.Ignore != (BodyID{}) {
		record.Ignore = ray.Ignore.slot.Index
		_, err = w.findBody(ray.Ignore)
	}
	return record, err
}

// Region is a shape in the world, to find the bodies in.
type Region struct {
	Shape    Shape      // any but a plane, a mesh or a heightfield
	Position mgl32.Vec3 // of the shape's origin
	Rotation mgl32.Quat // the zero value means none
	Mask     uint32     // the layers to look for; 0 means all
	Sensors  bool       // whether it finds sensors too
}

// Overlaps lists, by ascending index, the bodies that touch or overlap a region of the world as it
// is now. Each call waits for the device: search many regions with [World.OverlapsOfEach].
func (w *World) Overlaps(region Region) ([]BodyID, error) {
	lists, err := w.OverlapsOfEach([]Region{region})
	if err != nil {
		return nil, err
	}
	return lists[0], nil
}

// OverlapsOfEach returns one list of bodies for each region, in the same order.
func (w *World) OverlapsOfEach(regions []Region) ([][]BodyID, error) {
	if err := w.sync(); err != nil {
		return nil, err
	}
	var records []layout.Region
	var owners []int // each record's region
	for i := range regions {
		var err error
		if records, err = w.appendRegion(records, &regions[i]); err != nil {
			return nil, fmt.Errorf("region %d: %w", i, err)
		}
		for len(owners) < len(records) {
			owners = append(owners, i)
		}
	}
	lists := make([][]BodyID, len(regions))
	if w.tables.Bodies.Used() == 0 {
		return lists, nil
	}
	found, err := w.engine.FindOverlaps(records)
	if err != nil {
		return nil, err
	}
	for i := range found {
		found[i].Region = uint32(owners[found[i].Region])
	}
	pipeline.SortOverlaps(found)
	for _, overlap := range slices.Compact(found) {
		lists[overlap.Region] = append(lists[overlap.Region], w.bodyID(w.tables.BodyID(overlap.Body)))
	}
	return lists, nil
}

// appendRegion appends a record for each part of the region's shape.
func (w *World) appendRegion(records []layout.Region, r *Region) ([]layout.Region, error) {
	if err := cmp.Or(checkShape(r.Shape), checkPose(r.Position, orIdentity(r.Rotation))); err != nil {
		return nil, err
	}
	for i := range countParts(r.Shape) {
		part := partOf(r.Shape, i)
		g := part.Shape.geometry()
		if layout.IsOneOf(g.kind, layout.SurfaceShapes) {
			return nil, fieldErrorf("Shape", "a region must be convex, or a compound of convex parts, and not a %T", part.Shape)
		}
		rotation := unitQuat(orIdentity(r.Rotation))
		record := layout.Region{
			Position: toVec(r.Position),
			Rotation: rotation,
			Shape:    g.kind,
			HalfSize: g.half,
			Form:     g.form,
			Mask:     cmp.Or(r.Mask, math.MaxUint32),
			Skipped:  skippedTraits(r.Sensors),
		}
		if part.Shape != r.Shape {
			record.Position = record.Position.Add(rotation.Rotate(toVec(part.Position))).Snap()
			record.Rotation = rotation.Compose(unitQuat(part.Rotation)).Snap()
		}
		if g.centre != (fmath.Vec3{}) {
			record.Position = record.Position.Add(record.Rotation.Rotate(g.centre)).Snap()
		}
		if g.cached != nil {
			entry, err := w.uploader.Cache.Admit(g.cached)
			if err != nil {
				return nil, err
			}
			record.Data = entry.Start()
		}
		records = append(records, record)
	}
	return records, nil
}

// skippedTraits are those of the colliders that a query passes through.
func skippedTraits(seesSensors bool) uint32 {
	return layout.TraitStandIn | bitIf(!seesSensors, layout.TraitSensor)
}
