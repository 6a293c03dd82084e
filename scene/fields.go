package scene

import (
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

type bodyDef = gpusim.BodyDef

// bodyField ties one key of a body to its field, for reading, writing and the input "set".
type bodyField struct {
	key   string
	read  func(*node, *bodyDef) error // not for the shape, which needs a reader
	write func([]byte, *bodyDef) []byte
	copy  func(to, from *bodyDef)
	equal func(a, b *bodyDef) bool
}

var bodyFields = []bodyField{
	field("name", readText, appendText, func(d *bodyDef) *string { return &d.Name }),
	field("type", readBodyType, appendBodyType, func(d *bodyDef) *gpusim.BodyType { return &d.Type }),
	field("shape", nil, appendShape, func(d *bodyDef) *gpusim.Shape { return &d.Shape }),
	field("position", readVector, appendVector, func(d *bodyDef) *mgl32.Vec3 { return &d.Position }),
	field("rotation", readRotation, appendRotation, func(d *bodyDef) *mgl32.Quat { return &d.Rotation }),
	field("velocity", readVector, appendVector, func(d *bodyDef) *mgl32.Vec3 { return &d.Velocity }),
	field("angular_velocity", readVector, appendVector, func(d *bodyDef) *mgl32.Vec3 { return &d.AngularVelocity }),
	field("mass", readFloat, appendFloat, func(d *bodyDef) *float32 { return &d.Mass }),
	field("density", readDensity, appendFloat, func(d *bodyDef) *float32 { return &d.Density }),
	centreField,
	field("inertia", readInertia, appendInertia, func(d *bodyDef) *mgl32.Vec3 { return &d.Inertia }),
	field("inertia_axes", readRotation, appendRotation, func(d *bodyDef) *mgl32.Quat { return &d.InertiaAxes }),
	field("friction", readFloat, appendFloat, func(d *bodyDef) *float32 { return &d.Friction }),
	field("restitution", readFloat, appendFloat, func(d *bodyDef) *float32 { return &d.Restitution }),
	field("friction_combine", readCombine, appendCombine, func(d *bodyDef) *gpusim.Combine { return &d.FrictionCombine }),
	field("restitution_combine", readCombine, appendCombine, func(d *bodyDef) *gpusim.Combine { return &d.RestitutionCombine }),
	field("linear_damping", readFloat, appendFloat, func(d *bodyDef) *float32 { return &d.LinearDamping }),
	field("angular_damping", readFloat, appendFloat, func(d *bodyDef) *float32 { return &d.AngularDamping }),
	field("gravity_scale", readFloat, appendFloat, func(d *bodyDef) *float32 { return &d.GravityScale }),
	field("layer", readBits, appendBits, func(d *bodyDef) *uint32 { return &d.Layer }),
	field("mask", readBits, appendBits, func(d *bodyDef) *uint32 { return &d.Mask }),
	field("locks", readLocks, appendLocks, func(d *bodyDef) *gpusim.Locks { return &d.Locks }),
	field("sensor", readBool, strconv.AppendBool, func(d *bodyDef) *bool { return &d.Sensor }),
	field("bullet", readBool, strconv.AppendBool, func(d *bodyDef) *bool { return &d.Bullet }),
	field("stay_awake", readBool, strconv.AppendBool, func(d *bodyDef) *bool { return &d.StayAwake }),
	field("watched", readBool, strconv.AppendBool, func(d *bodyDef) *bool { return &d.Watched }),
}

func field[T comparable](key string, read func(*node) (T, error), write func([]byte, T) []byte, at func(*bodyDef) *T) bodyField {
	return bodyField{
		key:   key,
		read:  func(n *node, d *bodyDef) (err error) { *at(d), err = read(n); return err },
		write: func(out []byte, d *bodyDef) []byte { return write(out, *at(d)) },
		copy:  func(to, from *bodyDef) { *at(to) = *at(from) },
		equal: func(a, b *bodyDef) bool { return *at(a) == *at(b) },
	}
}

// fieldSet has a bit for each of bodyFields.
type fieldSet uint32

var (
	nameField            = fieldOf("name")
	typeField            = fieldOf("type")
	shapeField           = fieldOf("shape")
	massField            = fieldOf("mass")
	densityField         = fieldOf("density")
	velocityField        = fieldOf("velocity")
	angularVelocityField = fieldOf("angular_velocity")
	poseFields           = fieldOf("position") | fieldOf("rotation")
	propertyFields       = ^(poseFields | velocityField | angularVelocityField)
)

func fieldOf(key string) fieldSet {
	return 1 << slices.IndexFunc(bodyFields, func(f bodyField) bool { return f.key == key })
}

// The names stand in the order of the engine's constants.
var (
	bodyTypeNames = []string{"dynamic", "static", "kinematic"}
	combineNames  = []string{"average", "minimum", "maximum", "multiply", "geometric"}
	lockNames     = []string{"x", "y", "z", "rotation_x", "rotation_y", "rotation_z"}
)

func readBodyType(n *node) (gpusim.BodyType, error) {
	i, err := readWord(n, "type", bodyTypeNames)
	return gpusim.BodyType(i), err
}

func appendBodyType(out []byte, t gpusim.BodyType) []byte { return appendText(out, bodyTypeNames[t]) }

func readCombine(n *node) (gpusim.Combine, error) {
	i, err := readWord(n, "rule", combineNames)
	return gpusim.CombineAverage + gpusim.Combine(i), err
}

func appendCombine(out []byte, rule gpusim.Combine) []byte {
	return appendText(out, combineNames[rule-gpusim.CombineAverage])
}

func readLocks(n *node) (locks gpusim.Locks, err error) {
	axes, err := listOf(func(n *node) (int, error) { return readWord(n, "axis", lockNames) })(n)
	for _, axis := range axes {
		locks |= 1 << axis
	}
	return locks, err
}

func appendLocks(out []byte, locks gpusim.Locks) []byte {
	out, gap := append(out, '['), ""
	for axis, name := range lockNames {
		if locks&(1<<axis) != 0 {
			out, gap = appendText(append(out, gap...), name), ", "
		}
	}
	return append(out, ']')
}

// readDensity refuses 0, which the engine would take for "no density" and give a mass of 1 kg.
func readDensity(n *node) (float32, error) {
	density, err := readFloat(n)
	if err == nil && density <= 0 {
		return 0, expected(n, "a number above 0")
	}
	return density, err
}
