package gpusim

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Wheel makes a [Part] that is a [Cylinder] or a [Sphere] a wheel, and its body a vehicle. It rolls along the part's X
// axis, about its Y axis, which points left, and hangs down from its Z axis. The part is the wheel at the top of its
// travel, where it collides as any other does, but without friction. Start from [DefaultWheel].
type Wheel struct {
	Travel       float32 // m by which the suspension extends from the part
	Stiffness    float32 // N/m; with 0, an equal share of the body's weight on Earth takes half the travel
	DampingRatio float32 // as a share of critical, for that share of the mass

	MaxSteer float32 // rad to the left at full steering; the inner wheel turns more, and the outer less
	Torque   float32 // N·m at full throttle, from rest
	TopSpeed float32 // m/s: the torque is Torque·(throttle − speed/TopSpeed); 0 for one that does not fall

	BrakeTorque, HandbrakeTorque float32 // N·m
	Inertia                      float32 // kg·m² about the axle; 0 for that of 1/32 of its share of the mass, at the rim

	Friction          float32 // the tyre's, mixed with the ground's by the ground's rule
	PeakSlip          float32 // the slip, over the speed, at which the tyre has all its grip
	RollingResistance float32 // as a share of the load
}

// DefaultWheel returns one that rolls freely, for a body whose X axis points ahead and whose Y axis points up.
// Its travel is 3/4 of its radius.
func DefaultWheel(position mgl32.Vec3, radius, width float32) Part {
	return Part{
		Shape: Cylinder{Radius: radius, Height: width}, Position: position, Rotation: mgl32.Quat{W: math.Sqrt2 / 2, V: mgl32.Vec3{-math.Sqrt2 / 2, 0, 0}},
		Wheel: &Wheel{Travel: 0.75 * radius, DampingRatio: 0.5, Friction: 1, PeakSlip: 0.1, RollingResistance: 0.015},
	}
}

const (
	leastTravel    = 1e-5 // m
	leastStiffness = 1e-6 // N/m
	leastTopSpeed  = 1e-3 // m/s
	mostSteer      = 1.4  // rad
	mostTorque     = 1e12 // N·m
)

func checkZeroOrRange(field string, value, low, high float32) error {
	if value == 0 {
		return nil
	}
	return checkRange(field, value, low, high)
}

func (p *Part) checkWheel() error {
	w := p.Wheel
	cylinder, isCylinder := p.Shape.(Cylinder)
	_, isSphere := p.Shape.(Sphere)
	switch {
	case w == nil:
		return nil
	case !isSphere && (!isCylinder || cylinder.Tapered):
		return fieldErrorf("Wheel", "a wheel's shape must be a sphere, or a cylinder that does not taper")
	case p.Sensor:
		return fieldErrorf("Wheel", "a wheel cannot be a sensor")
	case p.Material != nil:
		return fieldErrorf("Wheel", "a wheel takes no material; its tyre has a friction of its own")
	}
	return cmp.Or(
		checkRange("Wheel.Travel", w.Travel, leastTravel, layout.MaxSize),
		checkZeroOrRange("Wheel.Stiffness", w.Stiffness, leastStiffness, layout.MaxLoad),
		checkRange("Wheel.DampingRatio", w.DampingRatio, 0, 100),
		checkRange("Wheel.MaxSteer", w.MaxSteer, -mostSteer, mostSteer),
		checkRange("Wheel.Torque", w.Torque, 0, mostTorque),
		checkZeroOrRange("Wheel.TopSpeed", w.TopSpeed, leastTopSpeed, layout.MaxSpeed),
		checkRange("Wheel.BrakeTorque", w.BrakeTorque, 0, mostTorque),
		checkRange("Wheel.HandbrakeTorque", w.HandbrakeTorque, 0, mostTorque),
		checkZeroOrRange("Wheel.Inertia", w.Inertia, minInertia, maxInertia),
		checkRange("Wheel.Friction", w.Friction, 0, maxFriction),
		checkRange("Wheel.PeakSlip", w.PeakSlip, 0.001, 10),
		checkRange("Wheel.RollingResistance", w.RollingResistance, 0, 10),
	)
}

func (p *Properties) checkVehicle() error {
	switch count := len(wheelsOf(p.Shape)); {
	case count > layout.MaxWheels:
		return fieldErrorf("Shape", "a vehicle has at most %d wheels, not %d", layout.MaxWheels, count)
	case count > 0 && p.Sensor:
		return fieldErrorf("Sensor", "a body with wheels cannot be a sensor")
	}
	return nil
}

// wheelsOf returns the records of a shape's wheels, by part.
func wheelsOf(shape Shape) map[int]layout.Wheel {
	c, isCompound := shape.(*Compound)
	if !isCompound {
		return nil
	}
	wheels, _ := c.wheels.get(func() (map[int]layout.Wheel, error) { return wheelRecords(c.parts), nil })
	return wheels
}

func (p *Properties) isVehicle() bool { return len(wheelsOf(p.Shape)) > 0 }

func (p *Properties) wheelRecord(part int) (record layout.Wheel, isOne bool) {
	record, isOne = wheelsOf(p.Shape)[part]
	return record, isOne
}

// wheelRecords depends on the shape alone, which the copies of a batch share.
func wheelRecords(parts []Part) map[int]layout.Wheel {
	var wheels []int
	var sums [2]geom.Vec // of the wheels that do not steer, and of those that do
	var counts [2]float64
	for i := range parts {
		if w := parts[i].Wheel; w != nil {
			position, _ := parts[i].pose()
			steers := bitIf(w.MaxSteer != 0, 1)
			wheels, sums[steers], counts[steers] = append(wheels, i), sums[steers].Add(position), counts[steers]+1
		}
	}
	records := make(map[int]layout.Wheel, len(wheels))
	for place, i := range wheels {
		record := parts[i].Wheel.record(parts[i].Shape.geometry().half.X)
		record.Place, record.Count = uint32(place), uint32(len(wheels))
		if record.Steer != 0 {
			// The centre of a turn is level with the wheels that do not steer, or else with the middle of all.
			position, rotation := parts[i].pose()
			middle := sums[1].Scale(1 / counts[1])
			pivot := middle
			if counts[0] > 0 {
				pivot = sums[0].Scale(1 / counts[0])
			}
			ahead, left := position.Sub(pivot).Dot(rotation.Rotate(geom.Vec{X: 1})), position.Sub(middle).Dot(rotation.Rotate(geom.Vec{Y: 1}))
			if math.Abs(ahead) > float64(record.Radius) {
				record.Inset = fmath.Snap(float32(left / ahead))
			}
		}
		records[i] = record
	}
	return records
}

func (w *Wheel) record(radius float32) layout.Wheel {
	record := layout.Wheel{
		Radius: radius, Travel: w.Travel, Stiffness: fmath.Snap(w.Stiffness), DampingRatio: fmath.Snap(w.DampingRatio),
		Drive: fmath.Snap(w.Torque / radius), Brake: fmath.Snap(w.BrakeTorque / radius), Handbrake: fmath.Snap(w.HandbrakeTorque / radius),
		Rolling: fmath.Snap(w.RollingResistance), Friction: fmath.Snap(w.Friction), PeakSlip: w.PeakSlip,
	}
	if angle := float64(fmath.Abs(w.MaxSteer)); angle != 0 {
		record.Steer = fmath.Snap(float32(math.Copysign(geom.Cosine(math.Pi/2-angle)/geom.Cosine(angle), float64(w.MaxSteer))))
	}
	if w.TopSpeed != 0 {
		record.InverseTopSpeed = 1 / w.TopSpeed
	}
	if w.Inertia != 0 {
		record.Mass = min(max(w.Inertia/radius/radius, layout.WheelMassShare*layout.MinMass), layout.MaxMass)
	}
	return record
}
