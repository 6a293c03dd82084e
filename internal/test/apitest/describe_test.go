package apitest

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
)

// describe has a line for each thing that a world shows: its name, and then FIELD=VALUE for each value in it.
// The released version wrote testdata/*.txt with this file, but for one case.
func describe(t testing.TB, w *gpusim.World) string {
	var text strings.Builder
	line := func(name string, value any) {
		fmt.Fprintf(&text, "%s:%s\n", name, valuesOf("", reflect.ValueOf(value)))
	}
	stats := w.Stats()
	stats.MemoryBytes = 0
	line("step", w.StepNumber())
	line("settings", w.Settings())
	line("stats", stats)
	for _, id := range w.BodyIDs() {
		line(id.String(), gpusim.BodyDef{BodyState: must(w.Body(id))(t), Properties: must(w.Properties(id))(t)})
		if w.Settings().Events.Enabled {
			line("inside "+id.String(), must(w.Inside(id))(t))
		}
	}
	for _, id := range w.JointIDs() {
		line(id.String(), must(w.Joint(id))(t))
		line("state of "+id.String(), must(w.JointState(id))(t))
	}
	return text.String()
}

func valuesOf(name string, v reflect.Value) (text string) {
	switch value := v.Interface().(type) {
	case *gpusim.Hull:
		return valuesOf(name, reflect.ValueOf(value.Points()))
	case *gpusim.Mesh:
		return valuesOf(name, reflect.ValueOf([]any{value.Vertices(), value.Triangles()}))
	case *gpusim.Heightfield:
		return valuesOf(name, reflect.ValueOf([]any{value.Cell(), value.Heights()}))
	case *gpusim.Compound:
		return valuesOf(name, reflect.ValueOf(value.Parts()))
	case []gpusim.Part, []any, [3]gpusim.JointAxis:
		for i := range v.Len() {
			text += valuesOf(fmt.Sprintf("%s[%d]", name, i), v.Index(i))
		}
		return text
	case gpusim.BodyType, gpusim.Combine, gpusim.Locks, gpusim.AxisMode, gpusim.MotorMode:
		v = reflect.ValueOf(v.Uint()) // these had no names then
	case fmt.Stringer:
	default:
		if v.Kind() == reflect.Pointer && !v.IsNil() {
			return valuesOf(name, v.Elem())
		}
		if v.Kind() == reflect.Struct {
			for field, inner := range v.Fields() {
				if field.Anonymous {
					field.Name = ""
				}
				if shape, isShape := inner.Interface().(gpusim.Shape); isShape {
					text += fmt.Sprintf(" %s.Shape=%T", name, shape)
					inner = inner.Elem()
				}
				text += valuesOf(strings.Trim(name+"."+field.Name, "."), inner)
			}
			return text
		}
	}
	return " " + name + "=" + strings.ReplaceAll(fmt.Sprint(v), " ", ",")
}

// goOn adds bodies and joints, which take the ids that were free, and then steps. Only the hashes and the
// events depend on the trajectory.
func goOn(t testing.TB, w *gpusim.World) (ids, trajectory string) {
	for _, steps := range []int{0, 1, 30} {
		for range steps {
			check(t, w.Step())
		}
		body := must(w.AddBody(ball(vec{float32(steps), 40, 0})))(t)
		joint := must(w.AddJoint(gpusim.BallJoint(body, gpusim.BodyID{}, vec{0, 41, 0})))(t)
		if steps <= 1 {
			ids += fmt.Sprintf("ids after %d: body=%s joint=%s\n", steps, must(body.MarshalText())(t), must(joint.MarshalText())(t))
		}
		events := map[string]int{}
		for _, event := range must(w.Events())(t) {
			events[event.Type.String()]++
		}
		trajectory += fmt.Sprintf("after %d: hash=%016x begin=%d contact=%d end=%d\n", steps, must(w.Hash())(t), events["begin"], events["contact"], events["end"])
	}
	return ids, trajectory
}
