package kernels

import (
	"math/bits"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A character is a capsule without friction that cannot tip. As each step begins it chooses its velocity from the planes around it.
// The contact solver then moves it as any other body, so what it cannot foresee pushes it, and it passes through nothing.

func (s *State) walkerOf(self *layout.Character, gait *layout.Gait) (w walker) {
	collider := &s.Colliders[self.Collider]
	w.self, w.solid, w.body, w.mask = *self, s.solidOf(collider), collider.Body, collider.Mask
	frame := w.solid.Rotation.Frame()
	w.up, w.radius, w.halfHeight = frame[1].Snap(), collider.Form.X, collider.Form.Y
	w.skin, w.inverseMass = f.Mul(layout.GroundSkin, w.radius), s.Bodies[w.body].InverseMass
	speed := levelPart(s.Velocities[w.body].Linear, w.up).Length()
	w.reach = f.Mul(2, w.skin) + f.Mul(f.Max(speed, gait.Carrier.Add(gait.Walk).Length()), s.Params.Timestep)
	if gait.Footing == layout.Standing {
		w.depth = self.StepHeight
	}
	return w
}

// Whether a plane holds a character up. One that stood in the last step keeps to ground that is within a step of it, but
// not to an edge above nothing. One in the air must come down on it.
func holdsUp(w *walker, p *contactPlane, gait *layout.Gait, velocity f.Vec3, floored bool) bool {
	stood, lean, relative := gait.Footing == layout.Standing, p.normal.Dot(w.up), velocity.Sub(p.velocity)
	near := p.gap <= w.skin || stood && p.gap <= w.depth+w.skin && (p.onFace || floored)
	if p.kind == planeLedge {
		near = walksInto(p, gait) && (stood && p.gap <= w.reach || near) || near && floored && lean > layout.LevelShare
	}
	landing := f.Snap(relative.Dot(w.up)) <= 0 || p.kind == planeWalkable && relative.Dot(p.normal) <= w.skin
	return p.kind != planeWall && near && (stood || landing)
}

// Steep planes can hold it up together, as in a ditch. Returns their mean normal then, and otherwise zero.
func wedgeOf(w *walker, velocity f.Vec3, stood bool) (normal f.Vec3) {
	for k := 0; k < w.count; k++ {
		if w.planes[k].gap <= w.skin && w.planes[k].kind != planeWalkable && w.planes[k].normal.Dot(w.up) > -layout.LevelShare {
			normal = normal.Add(w.planes[k].normal)
		}
	}
	lean := normal.Dot(w.up)
	normal = unitOr(normal, f.Vec3{})
	rising := !stood && velocity.Sub(w.planes[0].velocity).Dot(normal) > w.skin
	if lean < layout.LevelShare || normal.Dot(w.up) < w.self.SlopeCosine || rising {
		normal = f.Vec3{}
	}
	return normal
}

// A bound on the level velocity v: across·v ≥ least.
type fence struct {
	across f.Vec3
	least  float32
}

type fences [layout.MostPlanes + 1]fence

// A character may close the gap to a plane, as it rises at a given speed. Into a dynamic body it goes only as fast as its
// force allows, and that body never makes it faster than it is: the solver does that.
func (s *State) fenceOf(w *walker, p *contactPlane, now, carrier f.Vec3, rise float32) fence {
	across := levelPart(p.normal, w.up)
	base, closing := p.velocity.Dot(p.normal)-f.Mul(rise, p.normal.Dot(w.up)), f.Mul(f.Max(p.gap, 0), s.Params.InverseTimestep)
	least := base - closing
	if p.inverseMass > 0 {
		impulse, own := f.Mul(w.self.MaxForce, s.Params.Timestep), now.Dot(across)
		gain := f.Mul(impulse, w.inverseMass)
		push := gain + f.Clamp(base-own, 0, f.Mul(impulse, p.inverseMass))
		least = base - f.Max(push, closing-push)
		if p.gap <= w.skin && !isLight(w, p) {
			least = f.Max(least, own-gain)
		}
		least = f.Min(least, f.Max(own-gain, carrier.Dot(across)))
	}
	if across.Dot(across) < layout.ParallelSquared {
		least = -layout.Huge
	}
	return fence{across, f.Snap(least)}
}

// The velocity nearest to the wanted one that the fences allow, by Hildreth's method. In a sharp corner that converges
// slowly, so what is left is taken off its length.
func slideAlong(all *fences, count int, wanted f.Vec3) f.Vec3 {
	var pushes [layout.MostPlanes + 1]float32
	moved := true
	for round := uint32(0); round < layout.SlideRounds && moved; round++ {
		moved = false
		for k := 0; k < count; k++ {
			if lack := f.Snap(all[k].least - wanted.Dot(all[k].across)); lack > 0 || pushes[k] > 0 {
				push := f.Snap(f.Max(pushes[k]+f.Mul(lack, f.Inverse(all[k].across.Dot(all[k].across))), 0))
				wanted, moved = wanted.Add(all[k].across.Scale(push-pushes[k])).Within(layout.MaxSpeed), true
				pushes[k] = push
			}
		}
	}
	for k := 0; k < count; k++ {
		along, slack := f.Snap(wanted.Dot(all[k].across)), f.Mul(layout.LevelSine, wanted.Abs().Greatest())
		if all[k].least <= 0 && along < f.Snap(all[k].least-slack) {
			wanted = wanted.Scale(f.Mul(slack-all[k].least, f.Inverse(-along)))
		}
	}
	return wanted.Snap()
}

// How fast a character that has a level velocity must rise, to end the step on a plane.
func (s *State) riseOnto(w *walker, p *contactPlane, level f.Vec3, fall float32, floored bool) float32 {
	relative, lean := level.Sub(levelPart(p.velocity, w.up)), f.Max(p.normal.Dot(w.up), layout.LevelSine)
	into, closing := -relative.Dot(p.normal), f.Mul(f.Max(p.gap, 0), s.Params.InverseTimestep)
	descent := f.Max(fall, f.Mul(layout.ClimbRatio, relative.Length()))
	rise := f.Mul(into-closing, f.Inverse(lean))
	if p.kind == planeLedge {
		rise = f.Clamp(rise, -descent, f.Max(f.Min(f.Mul(layout.ClimbRatio, into), f.Mul(p.top, s.Params.InverseTimestep)), 0))
	} else {
		rise = f.Max(rise, f.Min(f.Mul(into, f.Inverse(lean)), 0)-descent)
	}
	if !p.onFace && !floored {
		rise = f.Max(rise, 0) // it runs straight off an edge
	}
	return rise + p.velocity.Dot(w.up)
}

// It walks along the walls first, then rises as far as its ground asks, and last slows for the steps that it cannot climb in time.
// Also returns the normal of the plane that it follows.
func (s *State) walkOn(w *walker, holding uint32, gait *layout.Gait, now f.Vec3, fall float32, floored bool) (velocity, normal f.Vec3) {
	level, rise := levelPart(gait.Carrier, w.up).Add(gait.Walk), gait.Carrier.Dot(w.up)
	gait.Foothold = 0
	for pass := uint32(0); pass < 2; pass++ {
		var all fences
		for k := 0; k < w.count; k++ {
			all[k] = fence{least: -layout.Huge}
			if held := holding>>uint32(k)&1 != 0; w.planes[k].kind == planeWall || w.planes[k].kind == planeLedge && held == (pass == 1) {
				all[k] = s.fenceOf(w, &w.planes[k], now, gait.Carrier, rise)
			}
		}
		level = slideAlong(&all, w.count, level)
		if pass == 1 {
			break
		}
		rise = -layout.Huge
		for k := 0; k < w.count; k++ {
			if holding>>uint32(k)&1 != 0 {
				if own := f.Snap(s.riseOnto(w, &w.planes[k], level, fall, floored)); own > rise {
					rise, normal = own, w.planes[k].normal
				}
				// Where a load has pressed it in, the solver is lifting it out. To stop it in each step would sink it further.
				if w.planes[k].kind == planeWalkable && w.planes[k].gap < -w.skin {
					rise = f.Max(rise, now.Dot(w.up))
				}
				if w.planes[k].gap <= w.reach {
					gait.Foothold = f.Max(gait.Foothold, w.planes[k].top)
				}
			}
		}
	}
	gait.Foothold = f.Clamp(gait.Foothold-f.Mul(rise-gait.Carrier.Dot(w.up), s.Params.Timestep), 0, w.self.StepHeight)
	return level.Add(w.up.Scale(rise)), normal
}

// In the air it steers with a limited acceleration, and never against a steep slope, which would hold it there.
func (s *State) fly(w *walker, gait *layout.Gait, now f.Vec3) f.Vec3 {
	rise, level := now.Dot(w.up), levelPart(now, w.up)
	if gait.Footing == layout.Standing { // the top of a ramp does not launch it
		rise = f.Min(rise, gait.Carrier.Dot(w.up))
	}
	change := levelPart(gait.Carrier, w.up).Add(gait.Walk).Sub(level)
	change = change.Scale(f.Min(f.Mul(f.Mul(w.self.AirAcceleration, s.Params.Timestep), f.Inverse(f.Max(change.Length(), layout.Tiny))), 1))
	var slopes, walls fences
	for k := 0; k < w.count; k++ {
		slopes[k], walls[k] = fence{least: -layout.Huge}, fence{least: -layout.Huge}
		if w.planes[k].normal.Dot(w.up) <= layout.LevelShare {
			walls[k] = s.fenceOf(w, &w.planes[k], now, gait.Carrier, 0)
		} else if w.planes[k].kind == planeWall && w.planes[k].gap <= w.reach {
			slopes[k] = fence{across: levelPart(w.planes[k].normal, w.up)}
		}
	}
	gait.Foothold = 0
	return slideAlong(&walls, w.count, level.Add(slideAlong(&slopes, w.count, change))).Add(w.up.Scale(rise))
}

// Has a bit for each plane that holds the character up. A wedge becomes a plane of its own.
func findSupport(w *walker, gait *layout.Gait, now f.Vec3, floored bool) (holding uint32) {
	for k := 0; k < w.count; k++ {
		if w.planes[k].kind == planeWalkable && isLight(w, &w.planes[k]) {
			w.planes[k].velocity, w.planes[k].spin = f.Vec3{}, 0
		}
		if holdsUp(w, &w.planes[k], gait, now, floored) {
			holding |= 1 << uint32(k)
		}
	}
	if normal := wedgeOf(w, now, gait.Footing == layout.Standing); holding == 0 && normal != (f.Vec3{}) {
		wedge, place := w.planes[0], min(w.count, int(layout.MostPlanes))
		wedge.normal, wedge.gap, wedge.kind, wedge.onFace, wedge.top = normal, 0, planeWalkable, true, 0
		w.planes[place], w.count, holding = wedge, place+1, 1<<uint32(place)
	}
	return holding
}

// PlanStrides chooses each character's velocity for the step, and finds what it stands on. It changes no state.
func (s *State) PlanStrides(i uint32) {
	self := s.Characters[i]
	body := s.Colliders[self.Collider].Body
	queued, now := s.Inputs[body], s.Velocities[body].Linear
	gait := GaitOf(&queued)
	w, wish := s.walkerOf(&self, &gait), gait.Walk
	gait.Walk = levelPart(wish, w.up)
	floored := s.survey(&w, &gait)
	holding := findSupport(&w, &gait, now, floored)

	stride, footing := layout.Stride{Ground: layout.None, Body: body}, layout.Airborne
	if holding == 0 {
		stride.Linear = s.fly(&w, &gait, now)
	} else {
		ground, gravity := w.planes[bits.TrailingZeros32(holding)], s.Params.Gravity.Scale(s.Bodies[body].GravityScale)
		stride.Ground, stride.Triangle, stride.Point, stride.Normal = ground.collider, ground.triangle, w.solid.Position.Add(ground.point), ground.normal
		gait.Carrier, stride.Angular = ground.velocity, w.up.Scale(f.Clamp(ground.spin, -s.Params.SpinCap, s.Params.SpinCap))
		// It comes down a step no slower than it would fall at last.
		fall := f.Root(f.Mul(f.Mul(2, gravity.Length()), self.StepHeight+w.skin))
		velocity, followed := s.walkOn(&w, holding, &gait, now, fall, floored)
		stride.Linear = velocity
		if queued.Jump > 0 {
			stride.Linear, gait.Foothold = levelPart(stride.Linear, w.up).Add(w.up.Scale(gait.Carrier.Dot(w.up)+queued.Jump)), 0
		} else {
			footing, stride.Brace = layout.Standing, levelPart(gravity, followed).Scale(-f.Inverse(w.inverseMass))
		}
	}
	s.Strides[i] = layout.Stride{
		Gait:   layout.Gait{Walk: wish, Footing: footing, Carrier: gait.Carrier.Snap(), Foothold: f.Snap(gait.Foothold)},
		Linear: capped(stride.Linear, layout.MaxSpeed).Snap(), Ground: stride.Ground, Angular: stride.Angular.Snap(), Triangle: stride.Triangle,
		Brace: stride.Brace.Snap(), Body: body, Point: stride.Point.Snap(), Normal: stride.Normal.Snap(),
	}
	s.checkLoopsStillRun()
}
