package scenefile

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

type forceField = gpusim.ForceField

var (
	fieldTypeNames = namesOf(gpusim.Fluid, gpusim.Radial)
	defaultFields  = []forceField{{Kind: gpusim.Fluid, Density: 1000, Drag: 1}, {Kind: gpusim.Wind, Density: 1.2}, {Kind: gpusim.Radial}}

	// fieldTables has the keys of each type, but for "type" itself.
	fieldTables = []table[forceField]{
		slices.Concat(table[forceField]{
			needed("level", number, func(f *forceField) *float32 { return &f.Level }, `"minimum": -1e6, "maximum": 1e6`),
			key("density", number, func(f *forceField) *float32 { return &f.Density }, `"minimum": 0, "maximum": 1e6, "default": 1000`),
			key("drag", number, func(f *forceField) *float32 { return &f.Drag }, `"minimum": 0, "maximum": 1e6, "default": 1`),
			key("velocity", vector, func(f *forceField) *mgl32.Vec3 { return &f.Velocity }, ""),
		}, fieldLimits),
		slices.Concat(table[forceField]{
			needed("velocity", vector, func(f *forceField) *mgl32.Vec3 { return &f.Velocity }, ""),
			key("density", number, func(f *forceField) *float32 { return &f.Density }, `"minimum": 0, "maximum": 1e6, "default": 1.2`),
		}, fieldLimits),
		slices.Concat(table[forceField]{
			needed("center", position, func(f *forceField) *mgl32.Vec3 { return &f.Center }, ""),
			needed("radius", number, func(f *forceField) *float32 { return &f.Radius }, `"minimum": 0.001, "maximum": 1e6`),
			needed("force", number, func(f *forceField) *float32 { return &f.Force }, `"minimum": -1e15, "maximum": 1e15`),
		}, fieldLimits),
	}

	// fieldLimits say where, on what and when a field acts.
	fieldLimits = table[forceField]{
		{
			key: "region", schema: `"$ref": "#/$defs/region"`,
			read: func(n *node, f *forceField) (err error) {
				f.HasRegion = true
				*f, err = regionFields.readObject(n, *f)
				return err
			},
			write: func(out []byte, f *forceField) []byte { return regionFields.appendObject(out, f, regionFields.keys()) },
			equal: func(a, b *forceField) bool { return a.HasRegion == b.HasRegion },
		},
		key("mask", bits, func(f *forceField) *uint32 { return &f.Mask }, ""),
		key("step", stepNumber, func(f *forceField) *int { return &f.Step }, `"description": "The first step on which it acts."`),
		key("until", stepNumber, func(f *forceField) *int { return &f.Until }, `"description": "The first step without it."`),
	}

	regionFields = table[forceField]{
		needed("min", position, func(f *forceField) *mgl32.Vec3 { return &f.Min }, ""),
		needed("max", position, func(f *forceField) *mgl32.Vec3 { return &f.Max }, ""),
	}
)

func readForceField(n *node) (field forceField, err error) {
	typeNode := peek(n, "type")
	if typeNode == nil {
		return field, missingType(n, slices.Concat([]string{"type"}, fieldTables[0].keys(), fieldTables[2].keys()))
	}
	kind, err := readWord(typeNode, "field", fieldTypeNames)
	if err != nil {
		return field, err
	}
	o, err := readObject(n, append(fieldTables[kind].keys(), "type"))
	if err != nil {
		return field, err
	}
	field = defaultFields[kind]
	if err := fieldTables[kind].read(o, &field); err != nil {
		return field, err
	}
	if err := field.Validate(); err != nil {
		return field, locateField(n, err)
	}
	return field, nil
}

func readForceFields(n *node) (*gpusim.ForceFields, error) {
	list, err := listOf(readForceField)(n)
	if err != nil || len(list) == 0 {
		return nil, err
	}
	settings := gpusim.DefaultSettings()
	settings.Fields = &gpusim.ForceFields{List: list}
	if err := settings.Validate(); err != nil {
		return nil, faultf(n, "%v", err)
	}
	return settings.Fields, nil
}

func appendForceFields(out []byte, fields *gpusim.ForceFields) []byte {
	if fields == nil {
		return out
	}
	return appendSection(out, "fields", fields.List, func(out []byte, f *forceField) []byte {
		keys := fieldTables[f.Kind]
		out = appendText(append(out, `{"type": `...), fieldTypeNames[f.Kind])
		return append(keys.appendMembers(out, f, keys.changed(f, &defaultFields[f.Kind])), '}')
	})
}
