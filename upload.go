package gpusim

import (
	"github.com/gpusim/gpusim/internal/fmath"
	"github.com/gpusim/gpusim/internal/layout"
)

// uploader sends the device the pages of the roster that have changed.
type uploader struct {
	stale     []int
	isStale   []bool
	bodies    []layout.Body
	colliders []layout.Collider
}

func (u *uploader) mark(page int) {
	for len(u.isStale) <= page {
		u.isStale = append(u.isStale, false)
	}
	if !u.isStale[page] {
		u.isStale[page], u.stale = true, append(u.stale, page)
	}
}

// sync brings the device's copy of the roster up to date.
func (w *World) sync() error {
	if w.engine == nil {
		return errWorldClosed
	}
	u := &w.uploader
	for len(u.stale) > 0 {
		page := u.stale[len(u.stale)-1]
		if err := w.uploadPage(page); err != nil {
			return err
		}
		u.isStale[page], u.stale = false, u.stale[:len(u.stale)-1]
		w.engine.Outdate()
	}
	w.engine.Params.AnyBounce = uint32(min(w.roster.bouncy, 1))
	return w.syncJoints()
}

func (w *World) uploadPage(page int) error {
	u, first := &w.uploader, page*pageSize
	n := min(w.roster.slots-first, pageSize)
	if n <= 0 {
		return nil
	}
	if u.bodies == nil {
		u.bodies, u.colliders = make([]layout.Body, pageSize), make([]layout.Collider, pageSize)
	}
	for i := range n {
		index := uint32(first + i)
		s := w.roster.at(index)
		u.bodies[i], u.colliders[i] = s.body(w.engine.Params.Substep), s.collider(index)
	}
	if err := w.engine.Store.Write(layout.Bodies, first, layout.Words(u.bodies[:n])); err != nil {
		return err
	}
	return w.engine.Store.Write(layout.Colliders, first, layout.Words(u.colliders[:n]))
}

func (s *slot) body(substep float32) layout.Body {
	switch {
	case s.empty():
		return layout.Body{}
	case s.Type == Static:
		return layout.Body{Kind: layout.BodyStatic}
	case s.Type == Kinematic:
		return layout.Body{Kind: layout.BodyKinematic}
	}
	inverseMass, inverseInertia := s.inverseMass()
	return layout.Body{
		InverseInertia: inverseInertia,
		InverseMass:    inverseMass,
		LinearLoss:     dampingLoss(s.LinearDamping, substep),
		AngularLoss:    dampingLoss(s.AngularDamping, substep),
		GravityScale:   fmath.Snap(s.GravityScale),
		Kind:           layout.BodyDynamic,
	}
}

func (p *Properties) inverseMass() (float32, fmath.Vec3) {
	mass, g := p.mass(), p.Shape.geometry().gyration
	return 1 / mass, fmath.Vec3{X: 1 / (mass * g.X), Y: 1 / (mass * g.Y), Z: 1 / (mass * g.Z)}
}

// dampingLoss is 1 - exp(-damping·substep). It uses a series, since math.Exp differs by processor.
func dampingLoss(damping, substep float32) float32 {
	if damping == 0 {
		return 0
	}
	x := float64(damping) * float64(substep)
	term, growth := 1.0, 0.0
	for k := 1.0; k <= 6; k++ {
		term = float64(term*x) / k
		growth += term
	}
	return fmath.Snap(float32(growth / (1 + growth)))
}

func (s *slot) collider(body uint32) layout.Collider {
	c := layout.Collider{Body: body, Rotation: fmath.Identity, Revision: s.revision, Generation: s.generation}
	if s.empty() {
		return c
	}
	g := s.Shape.geometry()
	c.HalfSize, c.Shape = g.half, g.kind
	c.Friction, c.Restitution = fmath.Snap(s.Friction), fmath.Snap(s.Restitution)
	c.Rules = combineRules[s.FrictionCombine] | combineRules[s.RestitutionCombine]<<8
	c.Layer, c.Mask = s.Layer, s.Mask
	if s.Watched {
		c.Watched = 1
	}
	return c
}

var combineRules = [...]uint32{
	CombineDefault:   layout.CombineDefault,
	CombineAverage:   layout.CombineAverage,
	CombineMinimum:   layout.CombineMinimum,
	CombineMaximum:   layout.CombineMaximum,
	CombineMultiply:  layout.CombineMultiply,
	CombineGeometric: layout.CombineGeometric,
}
