package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// How a pair's surfaces curve where they touch, which rolling friction and following the motion need.

type surface struct {
	radius float32 // 0 at a corner or an edge, or layout.Face
	steady bool    // its centre of curvature stays in the body as it rolls, which on a rim it does not
}

type surfaces struct {
	a, b    surface
	faceted bool // neither can roll, so the manifold may be kept
}

// Along is the cosine of the normal with the nearest face.
func facetedSurface(along float32) surface {
	if along > layout.FaceCosine {
		return surface{layout.Face, true}
	}
	return surface{0, true}
}

func plainSurface(sphere bool, halfSize, normal f.Vec3) surface {
	if sphere {
		return surface{halfSize.X, true}
	}
	return facetedSurface(normal.Abs().Greatest())
}

// The normal leads out of the shape, in its own frame. A round shape turns about its axis, so its radius reaches that.
func convexSurface(c *convex, normal f.Vec3, along float32) (side surface) {
	side = facetedSurface(along)
	if c.shape == layout.ShapeCapsule && along == 0 || c.shape == layout.ShapeCylinder && f.Abs(normal.Y) < layout.NearFace {
		rise := f.Mul(c.form.Y+c.form.Y, normal.Y) + f.Mul(c.form.Z-c.form.X, radialOf(normal).Dot(normal))
		side = surface{c.rounding + rimOf(c, f.Vec3{X: 1}, f.Sign(rise)).X, true}
		if c.shape == layout.ShapeCylinder {
			side.steady = f.Abs(rise) < f.Snap(f.Mul(layout.LevelSine, c.form.Y))
		}
	} else if c.shape == layout.ShapeCylinder {
		side.steady = f.Abs(normal.Y) > layout.FaceCosine
	}
	return side
}

// Of two faces, the smaller carries the points along. The arms end halfway across the gap.
func curvesOf(sides *surfaces, a, b *layout.Placed, gap float32) f.Vec4 {
	radiusA, radiusB := sides.a.radius, sides.b.radius
	if f.Max(radiusA, radiusB) < 0 {
		if a.HalfSize.Greatest() < b.HalfSize.Greatest() {
			radiusA = 0
		} else {
			radiusB = 0
		}
	}
	if radiusA > 0 {
		radiusA = f.Max(radiusA+f.Mul(0.5, gap), 0)
	}
	if radiusB > 0 {
		radiusB = f.Max(radiusB+f.Mul(0.5, gap), 0)
	}
	return f.Vec4{X: f.Snap(radiusA), Y: f.Snap(radiusB)}
}

// A rider on a turntable has a manifold that barely changes, but must not be kept: it would leave along a tangent.
func (s *State) turnTogether(normal f.Vec3, a, b *layout.Placed, slop float32) bool {
	turnA, turnB := f.Mul(a.Angular.Dot(normal), s.Params.Timestep), f.Mul(b.Angular.Dot(normal), s.Params.Timestep)
	ride := f.Snap(f.Mul(f.Abs(turnA), b.Position.Sub(a.Position).Cross(normal).Abs().Greatest()))
	return ride > f.Mul(4, slop) && f.Snap(f.Abs(turnA-turnB)) < f.Snap(f.Mul(layout.SameTurn, f.Abs(turnA)))
}

// How far a manifold's bodies may stray before it is made afresh: a share of the thinner one, or of a broad patch.
func keepLimit(m *layout.Manifold, a, b *layout.Placed) float32 {
	uu, uv, vv := m.U.Dot(m.U), m.U.Dot(m.V), m.V.Dot(m.V)
	scale := f.Inverse(f.Max(uu+vv, layout.Tiny))
	narrowest := f.Mul(0.25, f.Mul(f.Mul(uu, scale), vv)-f.Mul(f.Mul(uv, scale), uv))
	return f.Mul(layout.KeepShare, f.Max(f.Min(a.HalfSize.Least(), b.HalfSize.Least()), f.Root(narrowest)))
}

// Bodies that are too thin for the timestep sink in deeply. Each new patch would then jolt them, and they would never
// rest. So they may stray by about as much as a contact gives.
func (s *State) giveOf(span float32) float32 { return f.Min(s.Params.Give, span) }

// No load presses a body in so deeply: it is trapped, as a limb between two others is. To stiffen such a contact, or to hold
// it to its side, would wind it up until it burst.
func (s *State) isTrapped(gap f.Vec4, a, b *layout.Placed) bool {
	return f.Snap(gap.Least()+f.Min(a.HalfSize.Least(), b.HalfSize.Least())+f.Mul(layout.TrappedGives, s.Params.Give)) < 0
}

// Whether the geometry will change enough in this step to be followed. That of resting faces is not, since tall
// columns would buckle.
func (s *State) needsFollowing(m *layout.Manifold, sides *surfaces, curves f.Vec4, a, b *layout.Placed, slop float32) bool {
	change := driftOf(m, curves, f.Vec3{}, a.Angular.Scale(s.Params.Timestep), b.Angular.Scale(s.Params.Timestep))
	most := f.Max(change.armA.Abs().Greatest(), change.armB.Abs().Greatest())
	if curves.X < 0 {
		most += f.Mul(a.Turning, m.ArmA.Abs().Greatest())
	} else if curves.Y < 0 {
		most += f.Mul(b.Turning, m.ArmB.Abs().Greatest())
	}
	resting := sides.faceted && f.Snap(f.Mul(a.Turning, a.Radius)+f.Mul(b.Turning, b.Radius)) < f.Snap(f.Max(keepLimit(m, a, b), s.giveOf(pairSpan(a.HalfSize, b.HalfSize))))
	return sides.a.steady && sides.b.steady && f.Snap(most) > slop && (!resting || s.turnTogether(m.Normal, a, b, slop))
}

// Whether a pair with these radii has rolling or spinning friction.
func rolls(a, b *layout.Substance, curves f.Vec4) bool {
	friction := (a.RollingFriction + a.SpinningFriction) + (b.RollingFriction + b.SpinningFriction)
	return friction > 0 && f.Snap(rollingRadius(curves.X, curves.Y)) > 0
}

// The old manifold's rolling impulses, about the new tangents.
func (s *State) inheritRolling(p *plane, old uint32) (rollU, rollV float32) {
	if old != layout.None && s.Anchors[old].Flags&layout.FlagRolls != 0 {
		before, held := planeOf(s.Manifolds[old].Normal), s.Anchors[old].FirstGap
		torque := rollingTorque(&before, held.Z, held.W)
		rollU, rollV = torque.Dot(p.first), torque.Dot(p.second)
	}
	return rollU, rollV
}
