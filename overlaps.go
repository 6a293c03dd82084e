package gpusim

import (
	"cmp"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/layout"
)

// Region is a shape in the world, to find the bodies in.
type Region struct {
	Shape    Shape
	Position mgl32.Vec3
	Rotation mgl32.Quat // the zero value means none
	Mask     uint32     // the layers to look for; 0 means all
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
	records := make([]layout.Region, len(regions))
	for i, r := range regions {
		rotation := cmp.Or(r.Rotation, mgl32.QuatIdent())
		if err := cmp.Or(checkShape(r.Shape), checkPosition("Position", r.Position), checkRotation("Rotation", rotation)); err != nil {
			return nil, fmt.Errorf("region %d: %w", i, err)
		}
		g := r.Shape.geometry()
		records[i] = layout.Region{
			Position: toVec(r.Position), Mask: cmp.Or(r.Mask, math.MaxUint32), Rotation: unitQuat(rotation), HalfSize: g.half, Shape: g.kind,
		}
	}
	lists := make([][]BodyID, len(regions))
	if w.roster.living == 0 {
		return lists, nil
	}
	found, err := w.engine.FindOverlaps(records)
	if err != nil {
		return nil, err
	}
	for _, overlap := range found {
		lists[overlap.Region] = append(lists[overlap.Region], w.roster.idAt(overlap.Body))
	}
	return lists, nil
}
