package scenefile

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

//go:generate go test -run TestSchemaIsGenerated -update

// These tables are all that the scene file, its schema, the input "set" and the extras of a glTF file
// know of a body and a part. The engine checks the values.

type body = gpusim.BodyDef

var bodyFields = table[body]{
	key("name", textValue, func(b *body) *string { return &b.Name },
		`"maxLength": 4096, "description": "Unique in the file. Inputs go by it."`),
	key("type", bodyType, func(b *body) *gpusim.BodyType { return &b.Type }, `"default": "dynamic"`),
	key("shape", shapeValue, func(b *body) *gpusim.Shape { return &b.Shape }, ""),
	key("position", position, func(b *body) *mgl32.Vec3 { return &b.Position }, ""),
	key("rotation", rotation, func(b *body) *mgl32.Quat { return &b.Rotation }, ""),
	key("velocity", vector, func(b *body) *mgl32.Vec3 { return &b.Velocity }, ""),
	key("angular_velocity", vector, func(b *body) *mgl32.Vec3 { return &b.AngularVelocity }, ""),
	key("mass", number, func(b *body) *float32 { return &b.Mass }, `"minimum": 0, "default": 1`),
	key("density", density, func(b *body) *float32 { return &b.Density }, `"description": "kg/m³, in place of mass."`),
	key("center_of_mass", offset, func(b *body) *mgl32.Vec3 { return &b.CenterOfMass },
		`"description": "From the body's origin; the shape's by default."`).
		flaggedBy(func(b *body) *bool { return &b.HasCenterOfMass }),
	key("inertia", inertia, func(b *body) *mgl32.Vec3 { return &b.Inertia }, ""),
	key("inertia_axes", rotation, func(b *body) *mgl32.Quat { return &b.InertiaAxes }, ""),
	key("friction", number, func(b *body) *float32 { return &b.Friction }, `"minimum": 0, "maximum": 1000, "default": 0.5`),
	key("restitution", number, func(b *body) *float32 { return &b.Restitution }, `"minimum": 0, "maximum": 1, "default": 0`),
	key("friction_combine", combine, func(b *body) *gpusim.Combine { return &b.FrictionCombine }, ""),
	key("restitution_combine", combine, func(b *body) *gpusim.Combine { return &b.RestitutionCombine }, ""),
	key("rolling_friction", number, func(b *body) *float32 { return &b.RollingFriction },
		`"minimum": 0, "maximum": 1000, "default": 0, "description": "Times the rolling radius and the normal force, the most torque against rolling."`),
	key("spinning_friction", number, func(b *body) *float32 { return &b.SpinningFriction },
		`"minimum": 0, "maximum": 1000, "default": 0, "description": "Likewise, against spinning on the spot."`),
	key("surface_velocity", vector, func(b *body) *mgl32.Vec3 { return &b.SurfaceVelocity },
		`"description": "In its own space: a conveyor."`),
	key("one_way", vector, func(b *body) *mgl32.Vec3 { return &b.OneWay },
		`"description": "A direction in its own space. It stops only what comes from that side."`),
	key("linear_damping", number, func(b *body) *float32 { return &b.LinearDamping }, `"minimum": 0, "maximum": 1e6, "default": 0`),
	key("angular_damping", number, func(b *body) *float32 { return &b.AngularDamping }, `"minimum": 0, "maximum": 1e6, "default": 0`),
	key("gravity_scale", number, func(b *body) *float32 { return &b.GravityScale }, `"minimum": -1000, "maximum": 1000, "default": 1`),
	key("layer", bits, func(b *body) *uint32 { return &b.Layer }, `"default": 1`),
	key("mask", bits, func(b *body) *uint32 { return &b.Mask }, `"default": 4294967295`),
	key("locks", locks, func(b *body) *gpusim.Locks { return &b.Locks },
		`"default": [], "description": "World axes that it cannot move along or turn about."`),
	key("sensor", boolean, func(b *body) *bool { return &b.Sensor },
		`"default": false, "description": "Pushes nothing, and reports what enters and leaves it."`),
	key("bullet", boolean, func(b *body) *bool { return &b.Bullet },
		`"default": false, "description": "Swept against dynamic bodies too."`),
	key("stay_awake", boolean, func(b *body) *bool { return &b.StayAwake }, `"default": false, "description": "Never sleeps."`),
	key("watched", boolean, func(b *body) *bool { return &b.Watched },
		`"default": false, "description": "Chosen for events, if settings.events.watched_only is set."`),
	key("enabled", negation, func(b *body) *bool { return &b.Disabled },
		`"default": true, "description": "False takes it out of the world, and keeps its id and state."`),
	key("character", character, func(b *body) *gpusim.Character { return &b.Character }, `"description": "Makes a dynamic capsule walk."`),
}

// A part also has a shape, which may hold parts, and so cannot stand in a table that they refer to.
var partFields = table[gpusim.Part]{
	key("position", offset, func(p *gpusim.Part) *mgl32.Vec3 { return &p.Position }, ""),
	key("rotation", rotation, func(p *gpusim.Part) *mgl32.Quat { return &p.Rotation }, ""),
	key("material", material, func(p *gpusim.Part) **gpusim.Material { return &p.Material }, ""),
	key("filter", filter, func(p *gpusim.Part) **gpusim.Filter { return &p.Filter }, ""),
	key("sensor", boolean, func(p *gpusim.Part) *bool { return &p.Sensor },
		`"default": false, "description": "This part alone is a sensor."`),
	key("surface_velocity", vector, func(p *gpusim.Part) *mgl32.Vec3 { return &p.SurfaceVelocity }, `"description": "In the part's own space."`),
	key("one_way", vector, func(p *gpusim.Part) *mgl32.Vec3 { return &p.OneWay }, `"description": "In the part's own space."`),
	key("wheel", wheel, func(p *gpusim.Part) **gpusim.Wheel { return &p.Wheel }, `"description": "It rolls along the part's X, about its Y, and hangs down its Z."`),
}

// The keys of a material and a filter take their schemas from the body's.
var materialFields = table[gpusim.Material]{
	key("friction", number, func(m *gpusim.Material) *float32 { return &m.Friction }, ""),
	key("restitution", number, func(m *gpusim.Material) *float32 { return &m.Restitution }, ""),
	key("friction_combine", combine, func(m *gpusim.Material) *gpusim.Combine { return &m.FrictionCombine }, ""),
	key("restitution_combine", combine, func(m *gpusim.Material) *gpusim.Combine { return &m.RestitutionCombine }, ""),
	key("rolling_friction", number, func(m *gpusim.Material) *float32 { return &m.RollingFriction }, ""),
	key("spinning_friction", number, func(m *gpusim.Material) *float32 { return &m.SpinningFriction }, ""),
}

var filterFields = table[gpusim.Filter]{
	key("layer", bits, func(f *gpusim.Filter) *uint32 { return &f.Layer }, ""),
	key("mask", bits, func(f *gpusim.Filter) *uint32 { return &f.Mask }, ""),
}

var characterFields = table[gpusim.Character]{
	key("step_height", number, func(c *gpusim.Character) *float32 { return &c.StepHeight }, `"minimum": 0, "maximum": 1e5, "default": 0.35`),
	key("max_slope", number, func(c *gpusim.Character) *float32 { return &c.MaxSlope }, `"minimum": 0.01, "maximum": 1.45, "default": 0.8`),
	key("max_force", number, func(c *gpusim.Character) *float32 { return &c.MaxForce }, `"minimum": 0, "maximum": 1e15, "default": 400`),
	key("air_acceleration", number, func(c *gpusim.Character) *float32 { return &c.AirAcceleration }, `"minimum": 0, "maximum": 1e6, "default": 10`),
}
