package gpusim

import (
	"cmp"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/geom"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Driving is the controls of a vehicle. Each is a share of what its wheels allow.
type Driving struct {
	Throttle, Steering float32 // -1 to 1; 1 is ahead, and to the left
	Brake, Handbrake   float32 // 0 to 1
}

// Validate returns a [*FieldError] for the first value that is out of range.
func (d Driving) Validate() error {
	return cmp.Or(
		checkRange("Throttle", d.Throttle, -1, 1), checkRange("Steering", d.Steering, -1, 1),
		checkRange("Brake", d.Brake, 0, 1), checkRange("Handbrake", d.Handbrake, 0, 1),
	)
}

func (w *World) findVehicle(id BodyID) (*bodySlot, error) {
	body, err := w.findBody(id)
	if err == nil && !body.Properties.isVehicle() {
		return nil, fmt.Errorf("%v has no wheels", id)
	}
	return body, err
}

// Drive sets the controls of a dynamic body with wheels, until the next call. Those that it has already wake nothing.
func (w *World) Drive(id BodyID, d Driving) error {
	body, err := w.findVehicle(id)
	if err != nil {
		return err
	}
	if body.Properties.Type != Dynamic {
		return fmt.Errorf("%v is not dynamic, so it cannot be driven", id)
	}
	if err := d.Validate(); err != nil {
		return err
	}
	return w.queue(layout.Edit{Kind: layout.EditDrive, Body: id.slot.Index, Extra: fmath.Vec4{X: d.Throttle, Y: d.Steering, Z: d.Brake, W: d.Handbrake}.Snap()})
}

// releaseControls comes with a change of shape, since only a vehicle has any.
func (w *World) releaseControls(body uint32, old, p *Properties) error {
	if !old.isVehicle() || p.isVehicle() || p.Type != Dynamic || p.Character.Enabled {
		return nil
	}
	return w.queue(layout.Edit{Kind: layout.EditDrive, Body: body})
}

// WheelState is a wheel as the last step left it. Before its first step it is at the top of its travel.
type WheelState struct {
	Body BodyID // the vehicle
	Part int    // of its shape
	Pose Pose   // where to draw the part, in the body's frame: lowered, steered and rolled

	Compression float32 // m, from 0 to the wheel's Travel
	Spin        float32 // rad/s; positive rolls ahead
	Steer       float32 // rad to the left

	Ground                     BodyID     // the zero id while it bears no load
	GroundPart, GroundTriangle int        // as in a [Hit]
	Normal                     mgl32.Vec3 // out of the ground, in world space
	Load                       float32    // N along that normal
	Grip                       mgl32.Vec2 // N that the ground gives it: ahead, and to the left
	Slip                       mgl32.Vec2 // m/s of the tread over the ground, likewise
}

// Wheels returns those of some vehicles, each in the order of its parts. Each call waits for the device.
func (w *World) Wheels(vehicles ...BodyID) ([]WheelState, error) {
	for _, id := range vehicles {
		if _, err := w.findVehicle(id); err != nil {
			return nil, err
		}
	}
	if err := w.sync(); err != nil || len(vehicles) == 0 {
		return nil, err
	}
	least, end := math.MaxInt, 0
	for _, id := range vehicles {
		first, records := w.uploader.WheelsOf(id.slot.Index)
		least, end = min(least, first), max(end, first+len(records))
	}
	stored, err := w.engine.ReadWheels(least, end)
	if err != nil {
		return nil, err
	}
	var wheels []WheelState
	for _, id := range vehicles {
		first, records := w.uploader.WheelsOf(id.slot.Index)
		for k := range records {
			wheels = append(wheels, w.wheelStateOf(&records[k], &stored[first+k-least]))
		}
	}
	return wheels, nil
}

// turnBy is the rotation about a unit axis by an angle from -π to π.
func turnBy(axis fmath.Vec3, angle float32) fmath.Vec4 {
	half := float64(fmath.Mul(fmath.Abs(angle), 0.5))
	return axis.Scale(fmath.Mul(fmath.Sign(angle), float32(geom.Cosine(math.Pi/2-half)))).With(float32(geom.Cosine(half)))
}

func (w *World) wheelStateOf(record *layout.Wheel, s *layout.WheelState) WheelState {
	number := int(w.tables.Colliders.At(record.Collider).Part)
	part := partOf(w.tables.Bodies.At(record.Body).Properties.Shape, number)
	mount := unitQuat(part.Rotation)
	halfSlope := fmath.Abs(s.SteerSlope) / (1 + fmath.Root(1+fmath.Mul(s.SteerSlope, s.SteerSlope)))
	steer := fmath.Mul(fmath.Mul(2, fmath.Sign(s.SteerSlope)), fmath.ArcTangent(halfSlope))
	state := WheelState{
		Body: w.bodyID(w.tables.BodyID(record.Body)), Part: number, Compression: record.Travel - s.Drop, Spin: s.Speed / record.Radius, Steer: steer,
		Pose: Pose{
			Position: fromVec(toVec(part.Position).Sub(mount.Rotate(fmath.Vec3{Z: s.Drop}))),
			Rotation: fromQuat(mount.Compose(turnBy(fmath.Vec3{Z: 1}, steer)).Compose(turnBy(fmath.Vec3{Y: 1}, s.Angle))),
		},
	}
	if s.Ground != 0 && !w.tables.Colliders.At(s.Ground-1).Empty() {
		hit := w.hitOf(&layout.Finding{Collider: s.Ground - 1, Triangle: s.Triangle, Normal: s.Normal})
		state.Ground, state.GroundPart, state.GroundTriangle, state.Normal = hit.Body, hit.Part, hit.Triangle, hit.Normal
		state.Load, state.Grip, state.Slip = s.Force.Z, mgl32.Vec2{s.Force.X, s.Force.Y}, mgl32.Vec2{s.SlipAlong, s.SlipAcross}
	}
	return state
}
