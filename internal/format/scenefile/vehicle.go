package scenefile

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

var (
	wheel   = nested(wheelFields, *gpusim.DefaultWheel(mgl32.Vec3{}, 0, 0).Wheel, "wheel")
	driving = nested(drivingFields, gpusim.Driving{}, "driving")
)

var wheelFields = table[gpusim.Wheel]{
	needed("travel", number, func(w *gpusim.Wheel) *float32 { return &w.Travel }, `"minimum": 1e-5, "maximum": 1e5`),
	key("stiffness", number, func(w *gpusim.Wheel) *float32 { return &w.Stiffness },
		`"minimum": 0, "maximum": 1e15, "default": 0, "description": "N/m; with 0, its share of the weight takes half the travel."`),
	key("damping_ratio", number, func(w *gpusim.Wheel) *float32 { return &w.DampingRatio }, `"minimum": 0, "maximum": 100, "default": 0.5, "description": "As a share of critical."`),
	key("max_steer", number, func(w *gpusim.Wheel) *float32 { return &w.MaxSteer }, `"minimum": -1.4, "maximum": 1.4, "default": 0`),
	key("torque", number, func(w *gpusim.Wheel) *float32 { return &w.Torque }, `"minimum": 0, "maximum": 1e12, "default": 0`),
	key("top_speed", number, func(w *gpusim.Wheel) *float32 { return &w.TopSpeed }, `"minimum": 0, "maximum": 500, "default": 0`),
	key("brake_torque", number, func(w *gpusim.Wheel) *float32 { return &w.BrakeTorque }, `"minimum": 0, "maximum": 1e12, "default": 0`),
	key("handbrake_torque", number, func(w *gpusim.Wheel) *float32 { return &w.HandbrakeTorque }, `"minimum": 0, "maximum": 1e12, "default": 0`),
	key("inertia", number, func(w *gpusim.Wheel) *float32 { return &w.Inertia }, `"minimum": 0, "maximum": 1e18, "default": 0`),
	key("friction", number, func(w *gpusim.Wheel) *float32 { return &w.Friction }, `"minimum": 0, "maximum": 1000, "default": 1`),
	key("peak_slip", number, func(w *gpusim.Wheel) *float32 { return &w.PeakSlip }, `"minimum": 0.001, "maximum": 10, "default": 0.1`),
	key("rolling_resistance", number, func(w *gpusim.Wheel) *float32 { return &w.RollingResistance }, `"minimum": 0, "maximum": 10, "default": 0.015`),
}

var drivingFields = table[gpusim.Driving]{
	key("throttle", number, func(d *gpusim.Driving) *float32 { return &d.Throttle }, `"minimum": -1, "maximum": 1, "default": 0`),
	key("steering", number, func(d *gpusim.Driving) *float32 { return &d.Steering }, `"minimum": -1, "maximum": 1, "default": 0`),
	key("brake", number, func(d *gpusim.Driving) *float32 { return &d.Brake }, `"minimum": 0, "maximum": 1, "default": 0`),
	key("handbrake", number, func(d *gpusim.Driving) *float32 { return &d.Handbrake }, `"minimum": 0, "maximum": 1, "default": 0`),
}
