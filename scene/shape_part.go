package scene

import (
	"cmp"

	"github.com/gpusim/gpusim"
)

var (
	partKeys     = []string{"shape", "position", "rotation", "material", "filter", "sensor"}
	materialKeys = []string{"friction", "restitution", "friction_combine", "restitution_combine"}
	filterKeys   = []string{"layer", "mask"}
)

func (r *reader) readPart(n *node) (part gpusim.Part, err error) {
	o, err := readObject(n, partKeys)
	if err != nil {
		return part, err
	}
	part.Rotation = defaultBody.Rotation
	err = cmp.Or(
		required(o, "shape", &part.Shape, r.readShape),
		optional(o, "position", &part.Position, readVector),
		optional(o, "rotation", &part.Rotation, readRotation),
		optional(o, "material", &part.Material, pointerTo(readMaterial)),
		optional(o, "filter", &part.Filter, pointerTo(readFilter)),
		optional(o, "sensor", &part.Sensor, readBool),
	)
	if err == nil && part.Rotation == (gpusim.Part{}).Rotation {
		err = faultf(o.get("rotation"), "a zero quaternion is no rotation; the identity has w = 1")
	}
	return part, err
}

func readMaterial(n *node) (gpusim.Material, error) {
	m := gpusim.Material{Friction: defaultBody.Friction}
	o, err := readObject(n, materialKeys)
	if err == nil {
		err = cmp.Or(
			optional(o, "friction", &m.Friction, readFloat), optional(o, "friction_combine", &m.FrictionCombine, readCombine),
			optional(o, "restitution", &m.Restitution, readFloat), optional(o, "restitution_combine", &m.RestitutionCombine, readCombine),
		)
	}
	return m, err
}

func readFilter(n *node) (gpusim.Filter, error) {
	f := gpusim.Filter{Layer: defaultBody.Layer, Mask: defaultBody.Mask}
	o, err := readObject(n, filterKeys)
	if err == nil {
		err = cmp.Or(optional(o, "layer", &f.Layer, readBits), optional(o, "mask", &f.Mask, readBits))
	}
	return f, err
}

func appendPart(out []byte, part gpusim.Part) []byte {
	out = appendShape(append(out, `{"shape": `...), part.Shape)
	if part.Position != defaultBody.Position {
		out = appendVector(appendKey(out, "position"), part.Position)
	}
	if part.Rotation != defaultBody.Rotation {
		out = appendRotation(appendKey(out, "rotation"), part.Rotation)
	}
	if m := part.Material; m != nil {
		out = appendFloat(append(appendKey(out, "material"), `{"friction": `...), m.Friction)
		out = appendFloat(appendKey(out, "restitution"), m.Restitution)
		if m.FrictionCombine != gpusim.CombineDefault {
			out = appendCombine(appendKey(out, "friction_combine"), m.FrictionCombine)
		}
		if m.RestitutionCombine != gpusim.CombineDefault {
			out = appendCombine(appendKey(out, "restitution_combine"), m.RestitutionCombine)
		}
		out = append(out, '}')
	}
	if f := part.Filter; f != nil {
		out = appendBits(append(appendKey(out, "filter"), `{"layer": `...), f.Layer)
		out = append(appendBits(appendKey(out, "mask"), f.Mask), '}')
	}
	if part.Sensor {
		out = append(appendKey(out, "sensor"), "true"...)
	}
	return append(out, '}')
}
