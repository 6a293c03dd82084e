package gpusim_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
)

// illegalEverywhere holds numbers that no field takes.
var illegalEverywhere = []float32{float32(math.NaN()), float32(math.Inf(1)), float32(math.Inf(-1)), 1e30, -1e30}

func expectFieldError(t *testing.T, err error, field string) {
	t.Helper()
	if fault, ok := errors.AsType[*gpusim.FieldError](err); !ok || fault.Field != field || !strings.Contains(err.Error(), field+": ") {
		t.Errorf("the error is %v; want one about %s", err, field)
	}
}

func TestIllegalPropertiesAreRefused(t *testing.T) {
	type properties = gpusim.Properties
	y := newYard(t, cpuref.New())
	refuse := func(field string, spoil func(*properties)) {
		t.Helper()
		def := crateAt(0, 5, 0)
		spoil(&def.Properties)
		_, err := y.AddBody(def)
		expectFieldError(t, err, field)
		expectFieldError(t, y.SetProperties(y.crate, def.Properties), field)
	}
	for _, x := range append([]float32{-1001}, illegalEverywhere...) {
		refuse("Shape.Radius", func(p *properties) { p.Shape = gpusim.Sphere{Radius: x} })
		refuse("Shape.Size", func(p *properties) { p.Shape = gpusim.Box{Size: mgl32.Vec3{1, 1, x}} })
		refuse("Mass", func(p *properties) { p.Mass = x })
		refuse("Density", func(p *properties) { p.Density = x })
		refuse("Friction", func(p *properties) { p.Friction = x })
		refuse("Restitution", func(p *properties) { p.Restitution = x })
		refuse("LinearDamping", func(p *properties) { p.LinearDamping = x })
		refuse("AngularDamping", func(p *properties) { p.AngularDamping = x })
		refuse("GravityScale", func(p *properties) { p.GravityScale = x })
	}
	refuse("Shape", func(p *properties) { p.Shape = nil })
	refuse("Shape", func(p *properties) { p.Shape = (*gpusim.Sphere)(nil) })
	refuse("Shape.Radius", func(p *properties) { p.Shape = gpusim.Sphere{} })
	refuse("Shape.Size", func(p *properties) { p.Shape = gpusim.Box{Size: mgl32.Vec3{1, 0, 1}} })
	refuse("Mass", func(p *properties) { p.Mass = 0 })
	refuse("Density", func(p *properties) { p.Density = 1e12 })
	refuse("Restitution", func(p *properties) { p.Restitution = 1.01 })
	refuse("Type", func(p *properties) { p.Type = 9 })
	refuse("FrictionCombine", func(p *properties) { p.FrictionCombine = 99 })
	refuse("RestitutionCombine", func(p *properties) { p.RestitutionCombine = 99 })
	y.expectSameAs(newYard(t, cpuref.New()))
}

func TestIllegalVectorsAreRefused(t *testing.T) {
	y, fine, upright := newYard(t, cpuref.New()), mgl32.Vec3{1, 2, 3}, mgl32.QuatIdent()
	add := func(state gpusim.BodyState) error {
		_, err := y.AddBody(gpusim.BodyDef{BodyState: state, Properties: crateAt(0, 0, 0).Properties})
		return err
	}
	for i, x := range illegalEverywhere {
		bad := fine
		bad[i%3] = x
		for field, errs := range map[string][]error{
			"Position": {
				add(gpusim.BodyState{Position: bad, Rotation: upright}), y.SetPose(y.crate, bad, upright), y.SetTarget(y.paddle, bad, upright),
			},
			"Velocity":        {add(gpusim.BodyState{Velocity: bad, Rotation: upright}), y.SetVelocity(y.crate, bad)},
			"AngularVelocity": {add(gpusim.BodyState{AngularVelocity: bad, Rotation: upright}), y.SetAngularVelocity(y.crate, bad)},
			"Force":           {y.ApplyForce(y.crate, bad), y.ApplyForceAt(y.crate, bad, fine)},
			"Impulse":         {y.ApplyImpulse(y.crate, bad), y.ApplyImpulseAt(y.crate, bad, fine)},
			"Point":           {y.ApplyForceAt(y.crate, fine, bad), y.ApplyImpulseAt(y.crate, fine, bad)},
			"Torque":          {y.ApplyTorque(y.crate, bad)},
			"AngularImpulse":  {y.ApplyAngularImpulse(y.crate, bad)},
			"Gravity":         {y.SetGravity(bad)},
		} {
			for _, err := range errs {
				expectFieldError(t, err, field)
			}
		}
	}
	for _, bad := range []mgl32.Quat{{}, {W: 1e-20}, {W: float32(math.NaN())}, {W: 1, V: mgl32.Vec3{0, float32(math.Inf(1)), 0}}} {
		for _, err := range []error{add(gpusim.BodyState{Rotation: bad}), y.SetPose(y.crate, fine, bad), y.SetTarget(y.paddle, fine, bad)} {
			expectFieldError(t, err, "Rotation")
		}
	}
	y.expectSameAs(newYard(t, cpuref.New()))
}

func TestIllegalSettingsAreRefused(t *testing.T) {
	refuse := func(field string, spoil func(*gpusim.Settings)) {
		t.Helper()
		settings := gpusim.DefaultSettings()
		spoil(&settings)
		_, err := gpusim.NewWorld(cpuref.New(), settings)
		expectFieldError(t, err, field)
	}
	for _, x := range illegalEverywhere {
		refuse("Timestep", func(s *gpusim.Settings) { s.Timestep = x })
		refuse("Gravity", func(s *gpusim.Settings) { s.Gravity[1] = x })
	}
	refuse("Timestep", func(s *gpusim.Settings) { s.Timestep = 0 })
	for _, n := range []int{0, -1, 1001} {
		refuse("Substeps", func(s *gpusim.Settings) { s.Substeps = n })
	}
	if _, err := gpusim.NewWorld(nil, gpusim.DefaultSettings()); err == nil || !strings.Contains(err.Error(), "no back end") {
		t.Errorf("without a back end the error is %v", err)
	}
}

func TestInputsForAnotherTypeAreRefused(t *testing.T) {
	y, v := newYard(t, cpuref.New()), mgl32.Vec3{1, 0, 0}
	for cause, errs := range map[string][]error{
		"not dynamic":   {y.ApplyForce(y.floor, v), y.ApplyImpulse(y.paddle, v), y.ApplyTorque(y.paddle, v)},
		"not kinematic": {y.SetTarget(y.floor, v, mgl32.QuatIdent()), y.SetTarget(y.crate, v, mgl32.QuatIdent())},
		"static body":   {y.SetVelocity(y.floor, v), y.SetAngularVelocity(y.floor, v)},
	} {
		for _, err := range errs {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("the error is %v; want %q in it", err, cause)
			}
		}
	}
	y.expectSameAs(newYard(t, cpuref.New()))
}

// callsTakingID makes each call that takes an id, with arguments that are otherwise legal.
func callsTakingID(y *yard, id gpusim.BodyID) map[string]error {
	v, q := mgl32.Vec3{1, 2, 3}, mgl32.QuatIdent()
	_, bodyErr := y.Body(id)
	_, bodiesErr := y.Bodies([]gpusim.BodyID{y.crate, id})
	_, propertiesErr := y.Properties(id)
	return map[string]error{
		"Body": bodyErr, "Bodies": bodiesErr, "Properties": propertiesErr,
		"SetProperties": y.SetProperties(id, crateAt(0, 0, 0).Properties), "RemoveBody": y.RemoveBody(id),
		"SetPose": y.SetPose(id, v, q), "SetTarget": y.SetTarget(id, v, q),
		"SetVelocity": y.SetVelocity(id, v), "SetAngularVelocity": y.SetAngularVelocity(id, v),
		"ApplyForce": y.ApplyForce(id, v), "ApplyForceAt": y.ApplyForceAt(id, v, v), "ApplyTorque": y.ApplyTorque(id, v),
		"ApplyImpulse": y.ApplyImpulse(id, v), "ApplyImpulseAt": y.ApplyImpulseAt(id, v, v),
		"ApplyAngularImpulse": y.ApplyAngularImpulse(id, v),
	}
}

func TestIDsThatNameNoBodyAreRefused(t *testing.T) {
	y, untouched := newYard(t, cpuref.New()), newYard(t, cpuref.New())
	foreign, err := newYard(t, cpuref.New()).AddBodies(crateWall(500, 3))
	y.ok(err)
	for _, slot := range []string{"empty", "reused"} {
		for kind, id := range map[string]gpusim.BodyID{"zero": {}, "stale": y.former, "foreign": foreign[499]} {
			for call, err := range callsTakingID(y, id) {
				if !errors.Is(err, gpusim.ErrNoSuchBody) || !strings.Contains(err.Error(), id.String()) {
					t.Errorf("%s of a %s id, with the free slot %s, gave %v", call, kind, slot, err)
				}
			}
		}
		y.expectSameAs(untouched) // which fills the free slot
	}
}
