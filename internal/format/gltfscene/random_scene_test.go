package gltfscene_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/infile"
	"github.com/gpusim/gpusim/internal/format/scenefile"
	"github.com/gpusim/gpusim/internal/scene/model"
)

// A random scene has every feature of a scene file. Its bodies and parts are filled in by their Go
// types, so that a new field takes part without a change here.

type generator struct{ *rand.Rand }

func (g generator) chance(oneIn int) bool { return g.IntN(oneIn) == 0 }

func oneOf[T any](g generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g generator) between(low, high float32) float32 { return low + (high-low)*g.Float32() }

// vector may have components that are zero, or far smaller than the others.
func (g generator) vector(reach float32) (v mgl32.Vec3) {
	for i := range v {
		v[i] = g.between(-reach, reach) * oneOf[float32](g, 1, 1, 1, 1, 0, 1e-9)
	}
	return v
}

// rotation is of any length, or about as far from unit length as the engine lets pass.
func (g generator) rotation() mgl32.Quat {
	q := mgl32.Quat{V: g.vector(1), W: g.between(0.1, 1)}
	return oneOf(g, q, q.Normalize(), q.Normalize().Scale(1+g.between(-1.2e-6, 1.2e-6)), mgl32.Quat{W: 1.0000001}, mgl32.Quat{W: -1})
}

func (g generator) fill(v reflect.Value) {
	switch v.Interface().(type) {
	case mgl32.Vec3:
		v.Set(reflect.ValueOf(oneOf(g, g.vector(2), mgl32.Vec3{g.between(0.1, 1), g.between(0.1, 1), oneOf(g, 0.3, model.Unlimited)})))
		return
	case mgl32.Quat:
		v.Set(reflect.ValueOf(g.rotation()))
		return
	}
	switch {
	case v.CanFloat():
		v.SetFloat(float64(oneOf(g, 0, 0.5, g.between(0, 1), g.between(0, 50))))
	case v.CanUint():
		v.SetUint(oneOf(g, g.Uint64N(4), g.Uint64N(8), g.Uint64N(64), g.Uint64()))
	case v.CanInt():
		v.SetInt(g.Int64N(6))
	case v.Kind() == reflect.Bool:
		v.SetBool(g.chance(2))
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		g.fill(v.Elem())
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			g.fill(field)
		}
	}
}

// vary gives about half the fields a random value, among those that leave the whole valid.
func vary[T any](g generator, value T, valid func(T) bool) T {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[T]()) {
		if field.Anonymous || g.chance(2) {
			continue
		}
		for range 5 {
			changed := value
			g.fill(reflect.ValueOf(&changed).Elem().FieldByIndex(field.Index))
			if valid(changed) {
				value = changed
				break
			}
		}
	}
	return value
}

func (g generator) points(count int) (points []mgl32.Vec3) {
	for range count {
		points = append(points, mgl32.Vec3{g.between(-0.6, 0.6), g.between(-0.6, 0.6), g.between(-0.6, 0.6)})
	}
	return points
}

func (g generator) shape(mayNest bool) gpusim.Shape {
	size := func() float32 { return g.between(0.1, 0.6) }
	round := gpusim.Cylinder{Radius: size(), Height: size()}
	if g.chance(2) {
		round.Tapered, round.RadiusTop = true, oneOf(g, 0, round.Radius, size())
	}
	switch g.IntN(12) {
	case 0:
		return gpusim.Sphere{Radius: oneOf(g, size(), 0.01)}
	case 1:
		round.Height = oneOf(g, 0, round.Height)
		return gpusim.Capsule(round)
	case 2:
		return round
	case 3:
		return gpusim.Plane{}
	case 4:
		return must(gpusim.NewHull(g.points(oneOf(g, 6, 20, 600))))
	case 5: // with a vertex that is not used, and a triangle that has no area
		mesh := must(gpusim.NewMesh(g.points(6), [][3]uint32{{5, 3, 1}, {0, 1, 3}, {4, 4, 0}, {4, 0, 5}, {1, 4, 3}}))
		if g.chance(3) {
			mesh = must(mesh.WithMaterials([]gpusim.Material{{Friction: size()}, {Restitution: size()}}, []uint32{0, 1, 1, 0, 1}))
		}
		return oneOf(g, mesh, must(mesh.AsConcave()))
	case 6:
		return must(gpusim.NewHeightfield([][]float32{{size(), size(), size()}, {size(), 0, size()}}, 1+size()))
	case 7, 8, 9, 10:
		if mayNest {
			return g.compound()
		}
	}
	return gpusim.Box{Size: mgl32.Vec3{size(), size(), size()}}
}

func (g generator) compound() gpusim.Shape {
	parts := make([]gpusim.Part, 1+g.IntN(3))
	for i := range parts {
		parts[i] = vary(g, gpusim.Part{Shape: g.shape(g.chance(5))}, func(p gpusim.Part) bool {
			_, err := gpusim.NewCompound([]gpusim.Part{p})
			return err == nil
		})
		if g.chance(6) { // of its own, though the body's may be the same
			parts[i].Material, parts[i].Filter, parts[i].Wheel = &gpusim.Material{Friction: 0.5}, &gpusim.Filter{Layer: 1, Mask: math.MaxUint32}, nil
		} else if g.chance(8) {
			parts[i] = gpusim.DefaultWheel(g.vector(1), g.between(0.1, 0.6), 0.2)
			*parts[i].Wheel = vary(g, *parts[i].Wheel, func(w gpusim.Wheel) bool {
				_, err := gpusim.NewCompound([]gpusim.Part{{Shape: parts[i].Shape, Wheel: &w}})
				return err == nil
			})
		}
	}
	return must(gpusim.NewCompound(parts))
}

func (g generator) body(name string) gpusim.BodyDef {
	def := gpusim.DefaultBody(g.shape(true))
	def.Name, def.Position = name, g.vector(1)
	if def.Validate() != nil {
		def.Type = gpusim.Static
	}
	def = vary(g, def, func(d gpusim.BodyDef) bool { return d.Validate() == nil })
	if g.chance(10) {
		def.Position = g.vector(1e5)
	}
	return def
}

func (g generator) axis() model.AxisPatch {
	var p model.AxisPatch
	if g.chance(2) {
		p.Min = new(g.between(-1, 0))
	}
	if g.chance(2) {
		p.Max = new(g.between(0.1, 4))
	}
	if g.chance(3) {
		p.Stiffness, p.Damping = new(oneOf[float32](g, 0, 300)), new(g.between(0, 5))
	}
	if g.chance(2) {
		p.Motor = &gpusim.Motor{
			Mode: gpusim.MotorMode(g.IntN(4)), Speed: g.between(0, 2), Position: g.between(-1, 1), MaxForce: oneOf(g, 0, 20, model.Unlimited),
			Stiffness: oneOf[float32](g, 0, 40), Damping: oneOf[float32](g, 0, 2),
		}
	}
	return p
}

// jointPatch has only keys that the type allows.
func (g generator) jointPatch(kind model.JointType) (p model.JointPatch) {
	if g.chance(2) {
		p.Collide = new(g.chance(2))
	}
	if g.chance(3) {
		p.BreakForce, p.BreakTorque = new(g.between(0, 500)), new(g.between(0, 500))
	}
	switch kind {
	case model.BallJoint:
		p.Cone, p.Main.Min = oneOf(g, nil, new(g.between(0.1, 2))), g.axis().Min
	case model.SixAxisJoint:
		for i := range p.Rows {
			p.Rows[i] = oneOf(g, nil, nil, new(g.axis()))
			if i != model.RowDistance && i != model.RowSwing && g.chance(3) {
				p.Rows[i] = &model.AxisPatch{Locked: true}
			}
		}
	case model.FixedJoint:
	default:
		p.Main = g.axis()
	}
	return p
}

func (g generator) joint(name, a, b string) model.Joint {
	j := model.Joint{Type: model.JointType(g.IntN(len(model.JointTypeNames))), Name: name, A: a, B: b}
	j.JointPatch, j.Local = g.jointPatch(j.Type), j.Type == model.SixAxisJoint && g.chance(2)
	for _, frame := range j.Frames() {
		if slices.Contains(model.JointKeys[j.Type], frame.Key) && !g.chance(4) {
			*frame.Place = new(g.vector(2))
		}
	}
	return j
}

// robotJoints are texts. Their links are kept from other joints and from inputs, which could make a gear unsolvable.
func (g generator) robotJoints() []string {
	const a, b = "upper link", "lower link"
	passive := fmt.Sprintf(`"passive": {"armature": %g, "friction": %g, "stiffness": 3, "damping": 1, "rest": 0.25}`, g.Float32(), g.Float32())
	if g.chance(2) {
		return []string{
			fmt.Sprintf(`{"type": "hinge", "name": "wheel", "a": %q, "axis": [0, 0, 1], %s}`, a, passive),
			fmt.Sprintf(`{"type": "slider", "name": "rack", "a": %q, "axis": [1, 0, 0], "motor": {"force": 0.5}}`, b),
			fmt.Sprintf(`{"type": "gear", "a": %q, "b": %q, "follower": "wheel", "leader": "rack", "follower_axis": "twist", "leader_axis": "x", `+
				`"ratio": %g, "offset": 0.125}`, a, b, g.between(0.5, 2)),
		}
	}
	return []string{fmt.Sprintf(`{"type": "six_axis", "a": %q, "gimbal": true, "y": "locked", "z": "locked", "swing_y": {"min": -1, "max": 1}, "swing_z": {"min": -1, "max": 1}, "twist": {%s}, "start_linear": [0.5, 0, 0], `+
		`"start_angular": %s, "start_linear_rate": [1, 0, 0], "start_angular_rate": %s}`, a, passive, list(g.vector(0.5)), list(g.vector(1)))}
}

func (g generator) field() string {
	return "{" + oneOf(g,
		fmt.Sprintf(`"type": "fluid", "level": %g, "density": 3, "drag": 2`, g.between(-1, 1)),
		fmt.Sprintf(`"type": "wind", "velocity": %s`, list(g.vector(9))),
		fmt.Sprintf(`"type": "radial", "center": %s, "radius": 3, "force": 20`, list(g.vector(1))),
	) + oneOf(g, "", `, "region": {"min": [-1, -1, -1], "max": [1, 2, 3]}`) + "}"
}

// input is the text of one, which may not fit the scene.
func (g generator) input(s *model.Scene, added string) string {
	other := g.body(added)
	keys := scenefile.ChangedKeys(&other, &model.DefaultBody)
	some := slices.DeleteFunc(slices.Clone(keys), func(string) bool { return !g.chance(4) })
	body, load := oneOf(g, s.Bodies...).Name, list(g.vector(3))
	action := oneOf(g,
		fmt.Sprintf(`"body": %q, "set": %s`, body, scenefile.AppendBody(nil, &other, some)),
		fmt.Sprintf(`"body": %q, "set": {"type": %q}`, body, oneOf(g, "dynamic", "static", "kinematic")),
		fmt.Sprintf(`"body": %q, "set": {"shape": %s}`, body, scenefile.AppendShape(nil, other.Shape)),
		fmt.Sprintf(`"body": %q, "set": {"sensor": false, "mask": %d, "friction": 0.1}`, body, g.IntN(4)),
		fmt.Sprintf(`"body": %q, "target": {"position": %s}`, body, load),
		fmt.Sprintf(`"body": %q, "until": 15, "force": %s, "torque": %[2]s, "point": [0, 1, 0]`, body, load),
		fmt.Sprintf(`"body": %q, "impulse": %s, "angular_impulse": %[2]s`, body, load),
		fmt.Sprintf(`"body": %q, "remove": true`, body),
		fmt.Sprintf(`"add": %s`, scenefile.AppendBody(nil, &other, keys)),
		fmt.Sprintf(`"gravity": %s`, load),
		fmt.Sprintf(`"add_joint": %s`, scenefile.AppendJoint(nil, new(g.joint(added, body, "")))),
		`"joint": "joint 0", "set": {"collide": true, "break_force": 40}`,
		`"joint": "joint 1", "remove": true`,
	)
	return fmt.Sprintf(`{"step": %d, %s}`, g.IntN(12), action)
}

// randomScene keeps each joint and input that leaves the file valid.
func randomScene(seed uint64) string {
	g, s := generator{rand.New(rand.NewPCG(seed, 0))}, model.New()
	s.Settings = vary(g, s.Settings, func(s gpusim.Settings) bool { return s.Validate() == nil && s.Timestep < 0.03 })
	s.Settings.Fields = model.New().Settings.Fields // added as text below
	for i := range 2 + g.IntN(5) {
		s.Bodies = append(s.Bodies, g.body(oneOf(g, "", fmt.Sprint("body ", i), fmt.Sprint("ü\"", i))))
	}
	var joints, inputs, ignored, fields []string
	var file strings.Builder
	robot := g.chance(3) && s.Settings.Solver != gpusim.Exact
	withLinks := *s
	for _, name := range []string{"upper link", "lower link"} {
		if link := gpusim.DefaultBody(gpusim.Sphere{Radius: 0.2}); robot {
			link.Name, link.Position = name, g.vector(2)
			withLinks.Bodies = append(withLinks.Bodies, link)
		}
	}
	must(0, scenefile.Write(&file, &withLinks))
	text := func() string {
		return fmt.Sprintf(`%s, "joints": [%s], "inputs": [%s], "ignore": [%s], "fields": [%s]}`, strings.TrimRight(file.String(), "}\n"),
			strings.Join(joints, ",\n"), strings.Join(inputs, ",\n"), strings.Join(ignored, ","), strings.Join(fields, ","))
	}
	try := func(items *[]string, item string) {
		*items = append(*items, item)
		if _, err := scenefile.Parse("", []byte(text()), infile.Folder{}); err != nil {
			*items = (*items)[:len(*items)-1]
		}
	}
	for range g.IntN(6) {
		j := g.joint(oneOf(g, "", fmt.Sprint("joint ", len(joints))), oneOf(g, s.Bodies...).Name, oneOf(g, s.Bodies...).Name)
		try(&joints, string(scenefile.AppendJoint(nil, &j)))
	}
	if robot {
		for _, joint := range g.robotJoints() {
			try(&joints, joint)
		}
	}
	if g.chance(4) {
		try(&ignored, fmt.Sprintf(`[%q, %q]`, oneOf(g, s.Bodies...).Name, oneOf(g, s.Bodies...).Name))
	}
	if g.chance(4) {
		try(&fields, g.field())
	}
	if g.chance(6) {
		try(&inputs, `{"step": 1, "add": {"name": "hero", "shape": {"type": "capsule", "radius": 0.2, "height": 0.6}, "character": {"step_height": 0.2}}}`)
		try(&inputs, fmt.Sprintf(`{"step": 2, "body": "hero", "height": 0.3, "walk": %s, "jump": 2}`, list(g.vector(2))))
	}
	if g.chance(4) {
		try(&inputs, fmt.Sprintf(`{"step": 1, "until": 9, "every": 3, "count": 2, "add": {"shape": {"type": "sphere", "radius": 0.1}}, `+
			`"scatter": {"seed": %d, "position": [1, 2, 1], "velocity": [1, 0, 1], "angular_velocity": [0, 3, 0], "rotation": true}}`, g.Uint32()))
		try(&inputs, `{"step": 1, "add": {"name": "drain", "type": "static", "sensor": true, "shape": {"type": "sphere", "radius": 1}}}`)
		try(&inputs, `{"step": 2, "body": "drain", "remove_inside": true}`)
	}
	if g.chance(6) {
		try(&inputs, `{"step": 1, "add": {"name": "barrow", "shape": {"type": "compound", "parts": [{"shape": {"type": "sphere", "radius": 0.2}, "wheel": {"travel": 0.1}}]}}}`)
		try(&inputs, `{"step": 2, "body": "barrow", "drive": {"throttle": -0.5, "steering": 1, "brake": 0.25, "handbrake": 0.125}}`)
	}
	for i := range g.IntN(8) {
		try(&inputs, g.input(s, fmt.Sprint("added ", i)))
	}
	for _, body := range s.Bodies {
		for _, edit := range []string{
			fmt.Sprintf(`"set_heights": {"column": 1, "row": 0, "heights": [[%g]]}`, g.Float32()),
			`"add_part": {"shape": {"type": "sphere", "radius": 0.2}, "position": [0, 0.5, 0]}`, `"remove_part": 0`,
		} {
			if g.chance(4) {
				try(&inputs, fmt.Sprintf(`{"step": %d, "body": %q, %s}`, g.IntN(12), body.Name, edit))
			}
		}
	}
	return text()
}
