//exact:exempt the exact solver's bits are promised on one architecture only

package kernels

import (
	"math"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/lcp"
)

// exactContact is a manifold's rows: one for each point, then two in the plane and the twist.
type exactContact struct {
	manifold         uint32
	firstRow, points int
	a, b             member
	geometry         layout.Manifold // as it is in this substep
	plane            plane
	met              relative
	// The first row in the plane lies along the slip, so that a box of bounds acts as a cone would.
	headingU, headingV float32
	// With rolling friction two more rows follow, the first about the axis that it rolls about.
	rolls    bool
	rollAxis f.Vec3
}

const (
	// slipShare, of the speed of an impact, is the least slip that has a direction worth following.
	slipShare = 2e-4
	// flushShare, of a pair's span, is the gap or overlap that counts as none. Below it, gaps are mostly rounding,
	// and to chase them would throw a face's load from corner to corner in every substep.
	flushShare = 4e-5
	// softestShare, of a manifold's response, is the most compliance that evens out its load.
	softestShare = 1e-3
)

func (s *State) addContact(p *problem, i uint32) {
	if s.Anchors[i].Flags&layout.FlagSensors != 0 {
		return
	}
	c := exactContact{manifold: i, firstRow: len(p.rows), geometry: s.Manifolds[i]}
	m, was := &c.geometry, &s.Impulses[i]
	c.a, c.b, c.plane = s.memberOf(p, m.BodyA), s.memberOf(p, m.BodyB), planeOf(m.Normal)
	gaps := s.follow(i, s.Masses[i].PushSpeed < 0, m, &c.plane, &s.SolverBodies[m.BodyA], &s.SolverBodies[m.BodyB]).Array()
	free := relativeTo(m, c.a.linear, c.a.angular, c.b.linear, c.b.angular)
	c.met = free
	if s.awaitsStrike(i, m, -free.linear.Dot(m.Normal)) {
		gaps[0] = layout.MaxCoordinate
	}
	compliance, even := s.evening(i)
	mean := m.Gap.IfBelow(layout.AbsentGap, f.FromArray(gaps), f.Vec4{}).Sum() / float32(s.Anchors[i].Flags&layout.FlagPoints)
	for k, u, v := 0, m.U.Array(), m.V.Array(); k < 4 && gaps[k] < layout.AbsentGap; k++ {
		row := c.rowAt(m, u[k], v[k], m.Normal)
		row.Low = 0
		row.Bias += s.gapSpeed(i, gaps[k])
		row.Compliance = compliance
		row.Bias -= compliance * even
		if compliance > 0 && f.Abs(gaps[k]) < s.flushGapOf(i) && f.Abs(mean) < s.flushGapOf(i) {
			row.Bias += errorReduction * float64((gaps[k]-mean)*s.Params.InverseSubstep)
		}
		p.add(row, was.Normal.Array()[k])
		c.points++
	}

	slip := s.conveyed(i, &c.plane, free).linear
	c.headingU, c.headingV = s.slipHeading(slip.Dot(c.plane.first), slip.Dot(c.plane.second), was.DragU, was.DragV)
	p.add(lcp.Row{}, was.DragU*c.headingU+was.DragV*c.headingV)
	p.add(lcp.Row{}, was.DragV*c.headingU-was.DragU*c.headingV)
	p.add(rowBetween(c.a, c.b, m.ArmA, m.ArmB, f.Vec3{}, m.Normal), was.Twist)
	if c.rolls = s.Anchors[i].Flags&layout.FlagRolls != 0; c.rolls {
		s.addRolling(p, &c)
	}
	p.contacts = append(p.contacts, c)
}

func (s *State) addRolling(p *problem, c *exactContact) {
	m, was := &c.geometry, &s.Rollings[c.manifold]
	held, radius := rollingTorque(&c.plane, was.RollU, was.RollV), m.ArmB.Length()
	u, v := s.slipHeading(radius*c.met.angular.Dot(c.plane.first), radius*c.met.angular.Dot(c.plane.second), was.RollU, was.RollV)
	c.rollAxis = rollingTorque(&c.plane, u, v)
	for _, axis := range [...]f.Vec3{c.rollAxis, m.Normal.Cross(c.rollAxis)} {
		p.add(rowBetween(c.a, c.b, m.ArmA, m.ArmB, f.Vec3{}, axis), held.Dot(axis))
	}
}

// slipHeading follows the slip or, where the contact sticks, the friction that holds it.
func (s *State) slipHeading(slipU, slipV, heldU, heldV float32) (u, v float32) {
	if slip := float32(math.Hypot(float64(slipU), float64(slipV))); slip > slipShare*s.Params.ImpactSpeed {
		return slipU / slip, slipV / slip
	}
	if drag := float32(math.Hypot(float64(heldU), float64(heldV))); drag > 0 {
		return heldU / drag, heldV / drag
	}
	return 1, 0
}

func (s *State) flushGapOf(i uint32) float32 {
	anchor := &s.Anchors[i]
	return flushShare * pairSpan(s.Placements[anchor.A].HalfSize, s.Placements[anchor.B].HalfSize)
}

// evening returns a compliance, and the even share of the last load, from which it counts. Rigid points could carry a
// face's load on any corner, where it would have no friction against twisting. These give way by a little of the flush gap.
func (s *State) evening(i uint32) (compliance, even float64) {
	flags, load := s.Anchors[i].Flags, float64(s.Impulses[i].Normal.Sum())
	points := flags & layout.FlagPoints
	if points == 1 || load == 0 || flags&layout.FlagImpact != 0 {
		return 0, 0
	}
	even = load / float64(points)
	compliance = errorReduction / 16 * float64(s.flushGapOf(i)*s.Params.InverseSubstep) / even
	return min(compliance, softestShare/float64(s.Masses[i].Normal.Sum())), even
}

// gapSpeed is how fast a gap may close. An overlap is undone by degrees, and not in an impact, to
// which that would add energy.
func (s *State) gapSpeed(i uint32, gap float32) float64 {
	impact, flushGap := s.Anchors[i].Flags&layout.FlagImpact != 0, s.flushGapOf(i)
	speed := float64(gap) * float64(s.Params.InverseSubstep)
	switch {
	case gap > flushGap:
		return speed
	case impact || gap > -flushGap:
		return 0
	}
	return max(errorReduction*speed, -float64(f.Abs(s.Masses[i].PushSpeed)))
}

func (c *exactContact) rowAt(m *layout.Manifold, u, v float32, direction f.Vec3) lcp.Row {
	offset := c.plane.first.Scale(u).Add(c.plane.second.Scale(v))
	return rowBetween(c.a, c.b, m.ArmA.Add(offset), m.ArmB.Add(offset), direction, f.Vec3{})
}

func (c *exactContact) normals(p *problem) f.Vec4 {
	var impulses [4]float32
	for k := range c.points {
		impulses[k] = narrow(p.lambda[c.firstRow+k])
	}
	return f.FromArray(impulses)
}

// boundFriction fits the friction rows to the normal impulses.
func (s *State) boundFriction(p *problem) {
	for i := range p.contacts {
		c := &p.contacts[i]
		m, normals, rows := &c.geometry, c.normals(p), p.rows[c.firstRow+c.points:]
		centre := pressureOf(m, normals)
		var grip float64
		for k, impulse := range normals.Array() {
			grip += float64(m.Friction*impulse) * math.Hypot(float64(m.U.Array()[k]-centre.u), float64(m.V.Array()[k]-centre.v))
		}
		if c.rolls {
			rolling := &s.Rollings[c.manifold]
			roll := float64(rolling.RollArm) * float64(centre.load)
			rows[3].Low, rows[3].High, rows[4].Low, rows[4].High = -roll, roll, -roll, roll
			grip += float64(rolling.SpinArm) * float64(centre.load)
		}
		drag := float64(m.Friction) * float64(centre.load)
		along := c.plane.first.Scale(c.headingU).Add(c.plane.second.Scale(c.headingV))
		rows[0], rows[1] = c.rowAt(m, centre.u, centre.v, along), c.rowAt(m, centre.u, centre.v, m.Normal.Cross(along))
		belt := s.conveyed(c.manifold, &c.plane, relative{}).linear
		rows[0].Bias += float64(belt.Dot(along))
		rows[1].Bias += float64(belt.Dot(m.Normal.Cross(along)))
		rows[0].Low, rows[0].High, rows[1].Low, rows[1].High, rows[2].Low, rows[2].High = -drag, drag, -drag, drag, -grip, grip
	}
}

func (s *State) storeContact(p *problem, c *exactContact) {
	impulse, friction := s.Impulses[c.manifold], p.lambda[c.firstRow+c.points:]
	along, across := narrow(friction[0]), narrow(friction[1])
	impulse.Normal, impulse.Twist = c.normals(p), narrow(friction[2])
	impulse.DragU, impulse.DragV = along*c.headingU-across*c.headingV, along*c.headingV+across*c.headingU
	m := &c.geometry
	var torque f.Vec3
	if c.rolls {
		torque = c.rollAxis.Scale(narrow(friction[3])).Add(m.Normal.Cross(c.rollAxis).Scale(narrow(friction[4])))
		rolling := &s.Rollings[c.manifold]
		rolling.RollU, rolling.RollV = f.Snap(torque.Dot(c.plane.first)), f.Snap(torque.Dot(c.plane.second))
	}
	s.Pushes[c.manifold] = s.recordManifold(c.manifold, m, &c.plane, pressureOf(m, impulse.Normal), &impulse, c.met, torque, 0, layout.FastSettling)
}
