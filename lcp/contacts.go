package lcp

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	defaultERP = 0.2
	// contactCompliance gives redundant contacts one solution, in which they share their load.
	contactCompliance = 1e-8
	// normalSlack lets through a normal that was normalised in float32, or typed to five digits.
	normalSlack = 1e-4
)

// Contact is a point at which two bodies touch, without friction.
type Contact struct {
	// A and B index the bodies, or are World.
	A, B int
	// Point is where they touch, and Normal the unit vector from A towards B.
	Point, Normal mgl64.Vec3
	// Depth is how far they overlap, 0 or more.
	Depth float64
	// Restitution is from 0, for no bounce, to 1.
	Restitution float64
}

// Result is what [Solver.SolveWithContacts] found. Its slices belong to the solver, and its next
// call of that method overwrites them.
type Result struct {
	Report
	// ConstraintLoads has for each body what [Solver.Solve] gives for it.
	ConstraintLoads []Load
	// ContactLoads has for each body its part of Jᵀ·λ/dt. A body moves under the sum of its
	// external load and these two.
	ContactLoads []Load
	// Lambda has each contact's impulse, 0 or more.
	Lambda []float64
}

// SolveWithContacts returns the loads that constraints and contacts put on bodies during a step of dt.
//
// It first solves each body's constraints with [Solver.Solve] and adds that load to the external one,
// giving F. It then finds the contacts' impulses λ ≥ 0 with A·λ − b ≥ 0 and λᵀ·(A·λ − b) = 0, where
//
//	A = J·M⁻¹·Jᵀ + 1e-8·I
//	b = −(1 + Restitution)·J·q̇ − dt·J·M⁻¹·F + (ERP/dt)·Depth
//
// The constraints do not feel those impulses until the next step. To solve both together, use
// [Solver.SolveBoxed].
func (s *Solver) SolveWithContacts(bodies []Body, contacts []Contact, dt float64) (Result, error) {
	erp := defaultERP
	if s.ERP != nil {
		erp = *s.ERP
	}
	if err := cmp.Or(s.validate(), checkShare("ERP", erp), checkStep(dt)); err != nil {
		return Result{}, err
	}
	c := &s.contacts
	if err := c.solveConstraints(&s.bilateral, bodies, dt); err != nil {
		return Result{}, err
	}
	if err := cmp.Or(c.makeRows(bodies, contacts, erp, dt), s.problem.setBodies(c.masses)); err != nil {
		return Result{}, err
	}
	c.Lambda = zeroed(c.Lambda, len(contacts))
	s.problem.setRows(c.rows, c.Lambda)
	c.Report = s.run()
	copy(c.Lambda, s.problem.lambda)
	if !finite(c.Residual) || !c.sumLoads(dt) {
		return Result{}, overflowError("contacts")
	}
	return c.Result, nil
}

// contactWork is a problem with contacts on its way to the boxed form and back.
type contactWork struct {
	Result
	masses []Mass
	rows   []Row
}

func (c *contactWork) solveConstraints(solver *bilateral, bodies []Body, dt float64) (err error) {
	c.masses, c.ConstraintLoads = zeroed(c.masses, len(bodies)), zeroed(c.ConstraintLoads, len(bodies))
	for i := range bodies {
		c.masses[i] = bodies[i].Mass
		if c.ConstraintLoads[i], err = solver.solve(&bodies[i], dt); err != nil {
			return inElement("bodies", i, err)
		}
	}
	return nil
}

func (c *contactWork) makeRows(bodies []Body, contacts []Contact, erp, dt float64) error {
	c.rows = zeroed(c.rows, len(contacts))
	for i, contact := range contacts {
		if err := contact.validate(len(bodies)); err != nil {
			return inElement("contacts", i, err)
		}
		row := &c.rows[i]
		*row = Row{
			A: contact.A, B: contact.B, LinearA: contact.Normal.Mul(-1), LinearB: contact.Normal,
			Bias: -erp * contact.Depth / dt, Compliance: contactCompliance, High: math.Inf(1),
		}
		addEnd := func(index int, linear mgl64.Vec3, angular *mgl64.Vec3) {
			if index != World {
				body := &bodies[index]
				*angular = contact.Point.Sub(body.Position).Cross(linear)
				row.Bias += (1+contact.Restitution)*body.speed(linear, *angular) +
					dt*body.acceleration(linear, *angular, c.ConstraintLoads[index])
			}
		}
		addEnd(row.A, row.LinearA, &row.AngularA)
		addEnd(row.B, row.LinearB, &row.AngularB)
	}
	return nil
}

// sumLoads fills ContactLoads, and reports whether they are finite.
func (c *contactWork) sumLoads(dt float64) bool {
	c.ContactLoads = zeroed(c.ContactLoads, len(c.masses))
	for i, impulse := range c.Lambda {
		row := &c.rows[i]
		if row.A != World {
			c.ContactLoads[row.A].add(impulse/dt, row.LinearA, row.AngularA)
		}
		if row.B != World {
			c.ContactLoads[row.B].add(impulse/dt, row.LinearB, row.AngularB)
		}
	}
	for i := range c.ContactLoads {
		if !c.ContactLoads[i].finite() {
			return false
		}
	}
	return true
}

func (c *Contact) validate(bodies int) error {
	if length := c.Normal.Len(); !finite(length) || math.Abs(length-1) > normalSlack {
		return fieldErrorf("Normal", "must have length 1, got %v", c.Normal)
	}
	return cmp.Or(
		checkPair(c.A, c.B, bodies), checkVector("Point", c.Point),
		checkNonNegative("Depth", c.Depth), checkShare("Restitution", c.Restitution),
	)
}
