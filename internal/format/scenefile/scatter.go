package scenefile

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/scene/model"
)

var (
	spread = codec[mgl32.Vec3]{readSpread, appendVector, `"$ref": "#/$defs/vector", "items": {"minimum": 0}`}

	scatterFields = table[model.Scatter]{
		key("seed", bits, func(s *model.Scatter) *uint32 { return &s.Seed }, `"default": 0`),
		key("position", spread, func(s *model.Scatter) *mgl32.Vec3 { return &s.Position }, `"description": "The most that each component differs, either way."`),
		key("velocity", spread, func(s *model.Scatter) *mgl32.Vec3 { return &s.Velocity }, ""),
		key("angular_velocity", spread, func(s *model.Scatter) *mgl32.Vec3 { return &s.AngularVelocity }, ""),
		key("rotation", boolean, func(s *model.Scatter) *bool { return &s.Rotation }, `"default": false, "description": "Each gets a random one."`),
	}
	scatter = nested(scatterFields, model.Scatter{}, "scatter", "seed")
)

func readSpread(n *node) (mgl32.Vec3, error) {
	v, err := readVector(n)
	if err == nil && min(v[0], v[1], v[2]) < 0 {
		err = expected(n, "3 numbers, none below 0")
	}
	return v, err
}

func readPositiveCount(n *node) (int, error) {
	count, err := readCount(n)
	if err != nil || count == 0 {
		return 0, expected(n, "a whole number above 0")
	}
	return count, nil
}
