package scene

import (
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// centreField is a key that overrides the shape even when it is zero.
var centreField = bodyField{
	key: "center_of_mass",
	read: func(n *node, d *bodyDef) (err error) {
		d.HasCenterOfMass = true
		d.CenterOfMass, err = readVector(n)
		return err
	},
	write: func(out []byte, d *bodyDef) []byte { return appendVector(out, d.CenterOfMass) },
	copy:  func(to, from *bodyDef) { to.HasCenterOfMass, to.CenterOfMass = from.HasCenterOfMass, from.CenterOfMass },
	equal: func(a, b *bodyDef) bool {
		return a.HasCenterOfMass == b.HasCenterOfMass && a.CenterOfMass == b.CenterOfMass
	},
}

func readInertia(n *node) (inertia mgl32.Vec3, err error) {
	moments, err := listOf(readMoment)(n)
	if err == nil && len(moments) != 3 {
		err = expected(n, "3 moments of inertia")
	}
	copy(inertia[:], moments)
	return inertia, err
}

func readMoment(n *node) (float32, error) {
	if n.Value.Kind() == '"' && strings.EqualFold(textOf(n), "infinite") {
		return float32(math.Inf(1)), nil
	}
	moment, err := readFloat(n)
	if err != nil || moment <= 0 {
		return 0, expected(n, `a number above 0, or "infinite"`)
	}
	return moment, nil
}

func appendInertia(out []byte, inertia mgl32.Vec3) []byte {
	return appendList(out, inertia[:], func(out []byte, moment float32) []byte {
		if math.IsInf(float64(moment), 1) {
			return appendText(out, "infinite")
		}
		return appendFloat(out, moment)
	})
}
