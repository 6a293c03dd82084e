package scenefile

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/scene/model"
)

// codec reads and writes one kind of value. Its schema holds the members of its JSON Schema.
type codec[T any] struct {
	read   func(*node) (T, error)
	write  func([]byte, T) []byte
	schema string
}

var (
	textValue = codec[string]{readText, appendText, `"type": "string"`}
	boolean   = codec[bool]{readBool, strconv.AppendBool, `"type": "boolean"`}
	negation  = codec[bool]{readNegation, appendNegation, `"type": "boolean"`}
	number    = codec[float32]{readFloat, appendFloat, `"type": "number"`}
	density   = codec[float32]{readDensity, appendFloat, `"type": "number", "exclusiveMinimum": 0`}
	bits      = codec[uint32]{readBits, appendBits, `"$ref": "#/$defs/bits"`}
	vector    = codec[mgl32.Vec3]{readVector, appendVector, `"$ref": "#/$defs/vector"`}
	position  = codec[mgl32.Vec3]{readVector, appendVector, `"$ref": "#/$defs/position"`}
	offset    = codec[mgl32.Vec3]{readVector, appendVector, `"$ref": "#/$defs/offset"`}
	inertia   = codec[mgl32.Vec3]{readInertia, appendInertia, `"$ref": "#/$defs/inertia"`}
	rotation  = codec[mgl32.Quat]{readRotation, appendRotation, `"$ref": "#/$defs/rotation"`}
	bodyType  = codec[gpusim.BodyType]{readBodyType, appendBodyType, `"$ref": "#/$defs/bodyType"`}
	combine   = codec[gpusim.Combine]{readCombine, appendCombine, `"$ref": "#/$defs/combine"`}
	locks     = codec[gpusim.Locks]{readLocks, appendLocks, `"$ref": "#/$defs/locks"`}

	stepNumber = codec[int]{readCount, appendCount, `"type": "integer", "minimum": 0, "maximum": 2147483647`}

	// A shape is read by a reader, which finds its files.
	shapeValue = codec[gpusim.Shape]{nil, AppendShape, `"$ref": "#/$defs/shape"`}

	material = nested(materialFields, defaultMaterial, "material", "friction", "restitution")
	filter   = nested(filterFields, defaultFilter, "filter", "layer", "mask")

	defaultMaterial = model.MaterialOf(&model.DefaultBody.Properties)
	defaultFilter   = model.FilterOf(&model.DefaultBody.Properties)
)

// nested is the codec of an object that may be absent. It writes some keys even at their defaults.
func nested[S any](t table[S], defaults S, name string, always ...string) codec[*S] {
	return codec[*S]{
		read: pointerTo(func(n *node) (S, error) { return t.readObject(n, defaults) }),
		write: func(out []byte, value *S) []byte {
			return t.appendObject(out, value, append(t.changed(value, &defaults), always...))
		},
		schema: `"$ref": "#/$defs/` + name + `"`,
	}
}

var (
	bodyTypeNames = namesOf(gpusim.Dynamic, gpusim.Kinematic)
	combineNames  = namesOf(gpusim.CombineAverage, gpusim.CombineGeometric)
	lockNames     = strings.Split((gpusim.LockX | gpusim.LockY | gpusim.LockZ | gpusim.LockRotation).String(), "|")
)

// namesOf lists a run of the engine's constants, which a file calls what their String does.
func namesOf[E interface {
	~uint8
	fmt.Stringer
}](first, last E) (names []string) {
	for value := first; value <= last; value++ {
		names = append(names, value.String())
	}
	return names
}

func readNegation(n *node) (bool, error) {
	value, err := readBool(n)
	return !value, err
}

func appendNegation(out []byte, value bool) []byte { return strconv.AppendBool(out, !value) }

func readBodyType(n *node) (gpusim.BodyType, error) {
	i, err := readWord(n, "type", bodyTypeNames)
	return gpusim.BodyType(i), err
}

func appendBodyType(out []byte, t gpusim.BodyType) []byte {
	return appendText(out, t.String())
}

func readCombine(n *node) (gpusim.Combine, error) {
	i, err := readWord(n, "rule", combineNames)
	return gpusim.CombineAverage + gpusim.Combine(i), err
}

func appendCombine(out []byte, rule gpusim.Combine) []byte {
	return appendText(out, rule.String())
}

func readLocks(n *node) (locks gpusim.Locks, err error) {
	axes, err := listOf(func(n *node) (int, error) { return readWord(n, "axis", lockNames) })(n)
	for _, axis := range axes {
		locks |= 1 << axis
	}
	return locks, err
}

func appendLocks(out []byte, locks gpusim.Locks) []byte {
	var names []string
	for axis, name := range lockNames {
		if locks&(1<<axis) != 0 {
			names = append(names, name)
		}
	}
	return appendList(out, names, appendText)
}

// readDensity refuses 0, which the engine would take for "no density" and give a mass of 1 kg.
func readDensity(n *node) (float32, error) {
	density, err := readFloat(n)
	if err == nil && density <= 0 {
		return 0, expected(n, "a number above 0")
	}
	return density, err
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
		return model.Unlimited, nil
	}
	moment, err := readFloat(n)
	if err != nil || moment <= 0 {
		return 0, expected(n, `a number above 0, or "infinite"`)
	}
	return moment, nil
}

func appendInertia(out []byte, inertia mgl32.Vec3) []byte {
	return appendList(out, inertia[:], func(out []byte, moment float32) []byte {
		if moment == model.Unlimited {
			return appendText(out, "infinite")
		}
		return appendFloat(out, moment)
	})
}
