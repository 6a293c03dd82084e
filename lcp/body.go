package lcp

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl64"
)

// Body is a rigid body at the start of a step.
type Body struct {
	Mass
	// Position is that of the centre of mass.
	Position mgl64.Vec3
	// Velocity and AngularVelocity are those before any impulse.
	Velocity, AngularVelocity mgl64.Vec3
	// Force and Torque are external, and act at and about the centre of mass.
	Force, Torque mgl64.Vec3
	// Constraints tie this body alone to the world.
	Constraints []Constraint
}

// Constraint is a bilateral constraint on one body. The velocities that end the step satisfy
//
//	Linear·v + Angular·ω + Bias = 0
type Constraint struct {
	// Linear and Angular are the row of the Jacobian.
	Linear, Angular mgl64.Vec3
	// Bias is 0 to hold still, minus a speed to drive, or a position error over a time to correct drift.
	Bias float64
}

// Load is what constraints or contacts do to a body throughout a step.
type Load struct {
	// Force and Torque act at and about the centre of mass.
	Force, Torque mgl64.Vec3
}

// add adds the load of a force of that size along one body's part of a Jacobian row.
func (l *Load) add(size float64, linear, angular mgl64.Vec3) {
	l.Force, l.Torque = l.Force.Add(linear.Mul(size)), l.Torque.Add(angular.Mul(size))
}

func (l *Load) finite() bool { return allFinite(l.Force[:]) && allFinite(l.Torque[:]) }

// speed returns J·q̇ for the body's part of a Jacobian row.
func (b *Body) speed(linear, angular mgl64.Vec3) float64 {
	return linear.Dot(b.Velocity) + angular.Dot(b.AngularVelocity)
}

// acceleration returns J·M⁻¹·F, where F is the external load and another.
func (b *Body) acceleration(linear, angular mgl64.Vec3, other Load) float64 {
	return b.InverseMass*linear.Dot(b.Force.Add(other.Force)) +
		angular.Dot(b.InverseInertia.Mul3x1(b.Torque.Add(other.Torque)))
}

// validate checks all but the mass, which is checked by factoring it.
func (b *Body) validate() error {
	for i, c := range b.Constraints {
		err := cmp.Or(checkVector("Linear", c.Linear), checkVector("Angular", c.Angular), checkFinite("Bias", c.Bias))
		if err != nil {
			return inElement("Constraints", i, err)
		}
	}
	return cmp.Or(
		checkVector("Position", b.Position),
		checkVector("Velocity", b.Velocity), checkVector("AngularVelocity", b.AngularVelocity),
		checkVector("Force", b.Force), checkVector("Torque", b.Torque),
	)
}
