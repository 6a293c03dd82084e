package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A manifold's plane. With t₁×t₂ = n, point i lies at arm + uᵢ·t₁ + vᵢ·t₂, so that the four
// normal rows are one vec4 computation.

type plane struct{ normal, first, second f.Vec3 }

func planeOf(normal f.Vec3) plane {
	first, second := normal.Tangents()
	return plane{normal, first, second}
}

type relative struct{ linear, angular f.Vec3 }

// How B moves against A where the arms end.
func relativeTo(m *layout.Manifold, linearA, angularA, linearB, angularB f.Vec3) relative {
	return relative{linearB.Add(angularB.Cross(m.ArmB)).Sub(linearA.Add(angularA.Cross(m.ArmA))), angularB.Sub(angularA)}
}

// How fast each point's gap opens: n·v + vᵢ·(ω·t₁) − uᵢ·(ω·t₂).
func openingOf(m *layout.Manifold, p *plane, r relative) f.Vec4 {
	return m.V.Scale(r.angular.Dot(p.first)).Sub(m.U.Scale(r.angular.Dot(p.second))).Shift(r.linear.Dot(p.normal))
}

// The sum of the normal impulses, and where it acts.
type pressure struct{ load, u, v float32 }

func pressureOf(m *layout.Manifold, impulses f.Vec4) pressure {
	load := impulses.Sum()
	scale := f.Inverse(f.Max(load, layout.Tiny))
	return pressure{load, f.Mul(impulses.Dot(m.U), scale), f.Mul(impulses.Dot(m.V), scale)}
}

// Friction acts at the centre of pressure, with the load.
func pushOf(m *layout.Manifold, p *plane, centre pressure, impulse *layout.Impulse, weight float32) layout.Push {
	linear := p.normal.Scale(centre.load).Add(p.first.Scale(impulse.DragU).Add(p.second.Scale(impulse.DragV)))
	spin := (f.Mul(centre.u, impulse.DragV) - f.Mul(centre.v, impulse.DragU)) + impulse.Twist
	moment := p.normal.Scale(spin).Add(p.first.Scale(f.Mul(centre.v, centre.load)).Sub(p.second.Scale(f.Mul(centre.u, centre.load))))
	return layout.Push{TorqueA: linear.Cross(m.ArmA).Sub(moment), Impulse: linear, Weight: weight, TorqueB: m.ArmB.Cross(linear).Add(moment)}
}

func combined(a, b float32, ruleA, ruleB, byDefault uint32) float32 {
	rule := min(ruleA&0xff, ruleB&0xff)
	if rule == layout.CombineDefault {
		rule = byDefault
	}
	switch rule {
	case layout.CombineAverage:
		return f.Mul(0.5, a+b)
	case layout.CombineMinimum:
		return f.Min(a, b)
	case layout.CombineMaximum:
		return f.Max(a, b)
	case layout.CombineGeometric:
		return f.Root(f.Mul(a, b))
	}
	return f.Mul(a, b)
}

// Finds two colliders' first manifold from a triangle on, among the first count, or returns None. The
// span of a new collider holds anything.
func (s *State) manifoldFrom(a, b, triangle, count uint32) uint32 {
	span := s.Owned[b]
	end := min(span.End, count)
	low, high := span.Start, end
	for low < high {
		middle := (low + high) >> 1
		if anchor := &s.Anchors[middle]; anchor.A < a || anchor.A == a && anchor.Triangle < triangle {
			low = middle + 1
		} else {
			high = middle
		}
	}
	if low >= end {
		return layout.None
	}
	if anchor := &s.Anchors[low]; anchor.A != a || anchor.B != b {
		return layout.None
	}
	return low
}

func (s *State) findManifold(a, b, triangle, count uint32) uint32 {
	found := s.manifoldFrom(a, b, triangle, count)
	if found == layout.None || s.Anchors[found].Triangle != triangle {
		return layout.None
	}
	return found
}

// The first of the last step's touches that is not before the given key.
func (s *State) firstTouch(a, b, triangle uint32) uint32 {
	low, high := uint32(0), s.Params.OldTouches
	for low < high {
		middle := (low + high) >> 1
		if touch := &s.Touches[middle]; touch.B < b || touch.B == b && (touch.A < a || touch.A == a && touch.Triangle < triangle) {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// Which of two colliders the flags call a sensor, or None.
func sensorOf(a, b, flags uint32) uint32 {
	switch {
	case flags&layout.FlagSensorA != 0:
		return a
	case flags&layout.FlagSensorB != 0:
		return b
	}
	return layout.None
}
