package roughtest

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/scene"
)

// limit is a row of docs/limits.md. try uses a world with a value, and the world then takes a step.
type limit struct {
	field        string
	within, past float32
	try          func(w *gpusim.World, value float32) error
}

func body(set func(*gpusim.BodyDef, float32)) func(*gpusim.World, float32) error {
	return func(w *gpusim.World, value float32) error {
		def := at(gpusim.Sphere{Radius: 0.5}, vec{0, 0.4, 0})
		set(&def, value)
		_, err := w.AddBody(def)
		return err
	}
}

func load(apply func(*gpusim.World, gpusim.BodyID, vec) error) func(*gpusim.World, float32) error {
	return func(w *gpusim.World, v float32) error { return apply(w, w.BodyIDs()[1], vec{v, v, v}) }
}

func setting(set func(*gpusim.Settings, float32)) func(*gpusim.World, float32) error {
	return func(_ *gpusim.World, value float32) error {
		settings := gpusim.DefaultSettings()
		settings.Sleep = true
		set(&settings, value)
		w, err := gpusim.NewWorld(cpuref.New(), settings)
		if err != nil {
			return err
		}
		_, err = w.AddBodies(append(crowd(1), ground()))
		return errors.Join(err, w.Step(), w.Close())
	}
}

func joint(set func(*gpusim.JointDef, float32)) func(*gpusim.World, float32) error {
	return func(w *gpusim.World, value float32) error {
		def := gpusim.HingeJoint(w.BodyIDs()[1], gpusim.BodyID{}, vec{}, vec{0, 1, 0})
		set(&def, value)
		_, err := w.AddJoint(def)
		return err
	}
}

func shape(build func(float32) (gpusim.Shape, error)) func(*gpusim.World, float32) error {
	return func(w *gpusim.World, value float32) (err error) {
		def := ground()
		if def.Shape, err = build(value); err == nil {
			_, err = w.AddBody(def)
		}
		return err
	}
}

func above(field string, value float32, try func(*gpusim.World, float32) error) limit {
	return limit{field, value, math.Nextafter32(value, float32(math.Inf(1))), try}
}

func below(field string, value float32, try func(*gpusim.World, float32) error) limit {
	return limit{field, value, math.Nextafter32(value, float32(math.Inf(-1))), try}
}

func between(field string, low, high float32, try func(*gpusim.World, float32) error) []limit {
	return []limit{below(field, low, try), above(field, high, try)}
}

func limitsOfBodies() []limit {
	type def = gpusim.BodyDef
	return slices.Concat(
		between("Radius", 5e-4, 5e4, body(func(d *def, v float32) { d.Shape = gpusim.Sphere{Radius: v} })),
		between("Size", 1e-3, 1e5, body(func(d *def, v float32) { d.Shape = gpusim.Box{Size: vec{1, v, 1}} })),
		between("Height", 1e-3, 1e5, body(func(d *def, v float32) { d.Shape = gpusim.Cylinder{Radius: 1, Height: v} })),
		between("Mass", 1e-6, 1e9, body(func(d *def, v float32) { d.Mass = v })),
		between("Inertia", 1e-8, 1e18, body(func(d *def, v float32) { d.Inertia = vec{1, v, 1} })),
		between("Position", -1e6, 1e6, body(func(d *def, v float32) { d.Position[1] = v })),
		between("CenterOfMass", -5e4, 5e4, body(func(d *def, v float32) { d.HasCenterOfMass, d.CenterOfMass[0] = true, v })),
		between("Friction", 0, 1000, body(func(d *def, v float32) { d.Friction = v })),
		between("Restitution", 0, 1, body(func(d *def, v float32) { d.Restitution = v })),
		between("LinearDamping", 0, 1e6, body(func(d *def, v float32) { d.LinearDamping = v })),
		between("AngularDamping", 0, 1e6, body(func(d *def, v float32) { d.AngularDamping = v })),
		between("GravityScale", -1000, 1000, body(func(d *def, v float32) { d.GravityScale = v })),
		between("Height", 0, 1e5, body(func(d *def, v float32) { d.Shape = gpusim.Capsule{Radius: 1, Height: v} })),
		between("RadiusTop", 0, 5e4, body(func(d *def, v float32) { d.Shape = gpusim.Cylinder{Radius: 1, Height: 1, Tapered: true, RadiusTop: v} })),
		between("Force", -1e15, 1e15, load((*gpusim.World).ApplyForce)),
		between("Torque", -1e15, 1e15, load((*gpusim.World).ApplyTorque)),
		between("Impulse", -1e15, 1e15, load((*gpusim.World).ApplyImpulse)),
		between("Impulse", -1e15, 1e15, load((*gpusim.World).ApplyAngularImpulse)),
		between("Origin", -1e6, 1e6, func(w *gpusim.World, v float32) error {
			hit, found, err := w.CastRay(gpusim.Ray{Origin: vec{v, 1, v}, Direction: vec{0, -1, 0}})
			if err == nil && (!found || math.Abs(float64(hit.Distance-1)) > 1e-6) {
				return fmt.Errorf("the ray to the ground gave %+v", hit)
			}
			return err
		}),
		[]limit{
			below("Inertia", 1e-13, body(func(d *def, v float32) { d.Mass, d.Inertia = 1e-6, vec{v, v, v} })),
			{"Velocity", 500, 500.1, body(func(d *def, v float32) { d.Velocity[0] = v })},
			{"AngularVelocity", 200, 200.1, body(func(d *def, v float32) { d.AngularVelocity[0] = v })},
			{"Name", 4096, 4097, body(func(d *def, v float32) { d.Name = strings.Repeat("x", int(v)) })},
		})
}

func limitsOfWorlds() []limit {
	type settings = gpusim.Settings
	substeps := setting(func(s *settings, v float32) { s.Substeps = int(v) })
	return slices.Concat(
		between("Timestep", 1e-5, 1, setting(func(s *settings, v float32) { s.Timestep = v })),
		between("SleepSpeed", 0, 500, setting(func(s *settings, v float32) { s.SleepSpeed = v })),
		between("SleepTime", 0, 3600, setting(func(s *settings, v float32) { s.SleepTime = v })),
		between("Stiffness", 0, 1e12, joint(func(d *gpusim.JointDef, v float32) { d.Linear[0].Stiffness = v })),
		between("Speed", -500, 500, joint(func(d *gpusim.JointDef, v float32) {
			d.Angular[0].Motor = gpusim.Motor{Mode: gpusim.MotorSpeed, Speed: v, MaxForce: 1}
		})),
		between("Damping", 0, 1e12, joint(func(d *gpusim.JointDef, v float32) { d.Linear[0].Damping = v })),
		between("Position", -1e6, 1e6, joint(func(d *gpusim.JointDef, v float32) {
			d.Angular[0].Motor = gpusim.Motor{Mode: gpusim.MotorPosition, Position: v, MaxForce: 1}
		})),
		between("Anchor", -1e6, 1e6, joint(func(d *gpusim.JointDef, v float32) { d.InWorld, d.FrameA.Anchor[0] = false, v })),
		[]limit{
			{"Substeps", 1, 0, substeps}, {"Substeps", 1000, 1001, substeps},
			{"Gravity", 1e4, 1e4 + 2, setting(func(s *settings, v float32) { s.Gravity[1] = -v })},
			{"steps", 65536, 65537, func(w *gpusim.World, v float32) error { _, err := w.NewHistory(int(v)); return err }},
		})
}

func flatField(rows, columns int) (gpusim.Shape, error) {
	return gpusim.NewHeightfield(slices.Repeat([][]float32{make([]float32, columns)}, rows), 1)
}

func limitsOfShapes() []limit {
	squareField := shape(func(v float32) (gpusim.Shape, error) { return gpusim.NewHeightfield([][]float32{{0, 0}, {0, 0}}, v) })
	plate := func(length float32) func(*gpusim.World, float32) error {
		return shape(func(thickness float32) (gpusim.Shape, error) {
			var corners []vec
			for i := range 8 {
				corners = append(corners, vec{length * float32(i&1), thickness * float32(i>>1&1), length * float32(i>>2)})
			}
			return gpusim.NewHull(corners)
		})
	}
	limits := []limit{
		above("Points", 5e4, shape(func(v float32) (gpusim.Shape, error) {
			corners, _ := tetrahedron(vec{v, v, v})
			return gpusim.NewHull(corners)
		})),
		above("Vertices", 5e4, shape(func(v float32) (gpusim.Shape, error) { return gpusim.NewMesh(tetrahedron(vec{v, v, v})) })),
		above("Position", 5e4, shape(func(v float32) (gpusim.Shape, error) {
			return gpusim.NewCompound([]gpusim.Part{{Shape: gpusim.Sphere{Radius: 1}, Position: vec{v, v, v}}})
		})),
		below("Cell", 1e-3, squareField), above("Cell", 1e5, squareField),
		{"Points", 0.00051, 0.00049, plate(1)}, {"Points", 0.2, 0.05, plate(1000)},
		{"Parts", 65536, 65537, shape(func(v float32) (gpusim.Shape, error) {
			parts := make([]gpusim.Part, int(v))
			for i := range parts {
				parts[i] = gpusim.Part{Shape: gpusim.Sphere{Radius: 0.4}, Position: vec{float32(i % 256), 0, float32(i / 256)}}
			}
			return gpusim.NewCompound(parts)
		})},
	}
	if length.Long() {
		limits = append(limits,
			limit{"Heights", 2049, 2050, shape(func(v float32) (gpusim.Shape, error) { return flatField(1025, int(v)) })},
			limit{"Triangles", 1 << 22, 1<<22 + 1, shape(func(v float32) (gpusim.Shape, error) {
				corners, triangles := tetrahedron(vec{1, 1, 1})
				return gpusim.NewMesh(corners, slices.Repeat(triangles, 1<<20+1)[:int(v)])
			})},
			limit{"Vertices", 3 << 22, 3<<22 + 1, shape(func(v float32) (gpusim.Shape, error) {
				corners, _ := tetrahedron(vec{1, 1, 1})
				return gpusim.NewMesh(slices.Repeat(corners, 1<<22)[:int(v)], [][3]uint32{{0, 1, 3<<22 - 1}})
			})})
	}
	return limits
}

func TestEachLimitWorksJustWithinAndIsRefusedJustPast(t *testing.T) {
	for _, l := range slices.Concat(limitsOfBodies(), limitsOfWorlds(), limitsOfShapes()) {
		t.Run(l.field, func(t *testing.T) {
			w := newWorld(t, cpuref.New(), gpusim.DefaultSettings())
			must(w.AddBodies(append([]gpusim.BodyDef{ground()}, crowd(1)...)))(t)
			before, err := encoded(t, w), l.try(w, l.past)
			if refusal, ok := errors.AsType[*gpusim.FieldError](err); !ok || !strings.Contains(refusal.Field, l.field) || !slices.Equal(encoded(t, w), before) {
				t.Errorf("%g gives %v, or changes the world", l.past, err)
			}
			check(t, l.try(w, l.within))
			stepSoundly(t, w, 1)
		})
	}
}

func TestAHullKeeps64Vertices(t *testing.T) {
	for points, warnings := range map[int]int{64: 0, 65: 1} {
		cone := []vec{{0, 1, 0}}
		for i := range points - 1 {
			sine, cosine := math.Sincos(2 * math.Pi * float64(i) / float64(points-1))
			cone = append(cone, vec{float32(cosine), 0, float32(sine)})
		}
		hull := must(gpusim.NewHull(cone))(t)
		if said := at(hull, vec{}).Warnings(); len(hull.Points()) != 64 || len(said) != warnings {
			t.Errorf("%d points give %d vertices and %q", points, len(hull.Points()), said)
		}
	}
}

func TestSpeedsAndCoordinatesStopAtTheirLimits(t *testing.T) {
	w := newWorld(t, cpuref.New(), gpusim.DefaultSettings())
	id := must(w.AddBody(at(gpusim.Sphere{Radius: 1}, vec{1e6 - 1, 0, 0})))(t)
	check(t, errors.Join(w.ApplyImpulse(id, vec{1e15, 0, 0}), w.ApplyAngularImpulse(id, vec{0, 1e15, 0}), w.Step()))
	if s := must(w.Body(id))(t); s.Position[0] != 1e6 || math.Abs(float64(s.Velocity.Len()-500)) > 0.01 || math.Abs(float64(s.AngularVelocity.Len()-200)) > 0.01 {
		t.Errorf("got %+v", s)
	}
}

func TestTheExactSolverTakesAnIslandOf256(t *testing.T) {
	settings := gpusim.DefaultSettings()
	settings.Solver, settings.Substeps, settings.Gravity = gpusim.Exact, 1, vec{}
	w := newWorld(t, cpuref.New(), settings)
	for i := range 257 {
		must(w.AddBody(at(gpusim.Sphere{Radius: 0.5}, vec{float32(i), 0, 0})))(t)
	}
	if check(t, w.Step()); w.Stats().Manifolds != 256 {
		t.Fatalf("got %+v", w.Stats())
	}
	must(w.AddBody(at(gpusim.Sphere{Radius: 0.5}, vec{-1, 0, 0})))(t)
	if before, err := encoded(t, w), w.Step(); !errors.Is(err, gpusim.ErrTooLarge) || !slices.Equal(encoded(t, w), before) {
		t.Errorf("one more gives %v, or changes the world", err)
	}
}

func TestLimitsOfSceneFiles(t *testing.T) {
	const meshed = `{"bodies": [{"type": "static", "shape": {"type": "mesh", "file": "a.obj"}}]}`
	folder := t.TempDir()
	open := func(text, model string) error {
		check(t, errors.Join(os.WriteFile(filepath.Join(folder, "a.json"), []byte(text), 0o600), os.WriteFile(filepath.Join(folder, "a.obj"), []byte(model), 0o600)))
		_, err := scene.Open(filepath.Join(folder, "a.json"))
		return err
	}
	polygon := func(corners int) string {
		var vertices, face strings.Builder
		for i := range corners {
			sine, cosine := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
			fmt.Fprintf(&vertices, "v %f 0 %f\n", 100*cosine, 100*sine)
			fmt.Fprintf(&face, " %d", i+1)
		}
		return vertices.String() + "f" + face.String()
	}
	check(t, open(meshed, polygon(4096)))
	if err := open(meshed, polygon(4097)); err == nil || !strings.Contains(err.Error(), "4096 corners") {
		t.Errorf("a face of 4,097 corners gives %v", err)
	}
	snapshot := encoded(t, newWorld(t, cpuref.New(), gpusim.DefaultSettings()))
	if err := open(string(snapshot), ""); err == nil || !strings.Contains(err.Error(), "end in .snap") {
		t.Errorf("a snapshot under another name gives %v", err)
	}
	if length.Long() {
		padded := meshed + strings.Repeat(" ", 128<<20-len(meshed))
		check(t, open(padded, polygon(3)))
		if err := open(padded+" ", polygon(3)); err == nil || !strings.Contains(err.Error(), "128 MiB") {
			t.Errorf("a byte too many gives %v", err)
		}
	}
}
