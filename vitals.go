package gpusim

import (
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Vitals show whether a world is healthy. They cover its dynamic bodies, asleep or awake, and are the same on every
// back end.
type Vitals struct {
	KineticEnergy   float64    // J
	PotentialEnergy float64    // J, of gravity, from the origin; that of springs is not counted
	Momentum        mgl64.Vec3 // kg·m/s
	AngularMomentum mgl64.Vec3 // kg·m²/s, about the origin

	// DeepestOverlap, in m, is among the contacts that the last step began with.
	DeepestOverlap float32

	// SpeedCapped lists the bodies that any step has left at 500 m/s. They have moved more slowly than they should.
	SpeedCapped []BodyID
	// SpinCapped lists those that any step has left at [Settings.MaxAngularSpeed].
	SpinCapped []BodyID
}

// Energy is the kinetic and the potential energy together.
func (v Vitals) Energy() float64 { return v.KineticEnergy + v.PotentialEnergy }

// Vitals computes the world's energy, momentum and deepest overlap, and waits for the device.
func (w *World) Vitals() (Vitals, error) {
	if err := w.sync(); err != nil {
		return Vitals{}, err
	}
	surveys, err := w.engine.Survey()
	if err != nil {
		return Vitals{}, err
	}
	var v Vitals
	var linear, angular geom.Vec
	for i := range surveys {
		s, first := &surveys[i], uint32(i)*layout.SurveySize
		v.KineticEnergy += float64(s.Kinetic)
		v.PotentialEnergy += float64(s.Potential)
		linear = linear.Add(geom.Widen(s.Momentum))
		angular = angular.Add(geom.Widen(s.AngularMomentum))
		v.DeepestOverlap = max(v.DeepestOverlap, s.Overlap)
		v.SpeedCapped = w.appendMarked(v.SpeedCapped, first, s.TooFast)
		v.SpinCapped = w.appendMarked(v.SpinCapped, first, s.SpunTooFast)
	}
	v.Momentum = mgl64.Vec3{linear.X, linear.Y, linear.Z}
	v.AngularMomentum = mgl64.Vec3{angular.X, angular.Y, angular.Z}
	return v, nil
}

func (w *World) appendMarked(ids []BodyID, first, marks uint32) []BodyID {
	for ; marks != 0; marks &= marks - 1 {
		ids = append(ids, w.bodyID(w.tables.BodyID(first+uint32(bits.TrailingZeros32(marks)))))
	}
	return ids
}

// LongestTimestep is the longest timestep that suits the world, in seconds: one in which its thinnest dynamic part falls
// from rest by a tenth of its thickness. It is at most 1.
func (w *World) LongestTimestep() float32 {
	const fallShare = 0.1
	if w.engine == nil {
		return 1
	}
	squared := float32(1)
	gravity, bodies := toVec(w.settings.Gravity).Length(), &w.tables.Bodies
	for index := range uint32(bodies.Len()) {
		body := bodies.At(index)
		if body.Kind != layout.BodyDynamic || body.Properties.Sensor {
			continue
		}
		acceleration := gravity * fmath.Abs(body.Properties.GravityScale)
		for part := range countParts(body.Properties.Shape) {
			if c, _ := body.Properties.colliderRecord(part); c.HalfSize.X > 0 && c.Traits&layout.TraitSensor == 0 {
				squared = min(squared, 2*fallShare*2*c.HalfSize.Least()/acceleration)
			}
		}
	}
	return float32(math.Sqrt(float64(squared)))
}
