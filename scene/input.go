package scene

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// input acts on each step from step to until-1. What it does not do is nil.
type input struct {
	step, until int

	body           string // a name, or "" for an input to the world
	set, target    *patch
	force, impulse *mgl32.Vec3
	point          *mgl32.Vec3 // where those two act; nil for the centre of mass
	torque         *mgl32.Vec3
	angularImpulse *mgl32.Vec3
	remove         bool

	add     *bodyDef
	gravity *mgl32.Vec3

	joint *jointInput // in place of all the above
}

var (
	bodyActions  = []string{"set", "target", "force", "torque", "impulse", "angular_impulse", "remove"}
	worldActions = []string{"add", "gravity"}
	inputKeys    = slices.Concat([]string{"step", "until", "body", "point"}, bodyActions, worldActions)
)

func (in *input) repeats() bool { return in.until > in.step+1 }

// keyedVector is a vector of an input, which may be nil, with its key in the file.
type keyedVector struct {
	key   string
	value *mgl32.Vec3
}

func (in *input) loads() []keyedVector {
	return []keyedVector{
		{"force", in.force}, {"torque", in.torque}, {"impulse", in.impulse}, {"angular_impulse", in.angularImpulse},
	}
}

func (r *reader) readInput(n *node) (in input, err error) {
	if isJointInput(n) {
		return readJointInput(n)
	}
	o, err := readObject(n, hintedInputKeys)
	if err != nil {
		return in, err
	}
	if err := required(o, "step", &in.step, readCount); err != nil {
		return in, err
	}
	in.until = in.step + 1
	vector := pointerTo(readVector)
	err = cmp.Or(
		optional(o, "until", &in.until, readCount),
		optional(o, "body", &in.body, readBodyName),
		optional(o, "set", &in.set, r.readSet),
		optional(o, "target", &in.target, r.readTarget),
		optional(o, "force", &in.force, vector),
		optional(o, "torque", &in.torque, vector),
		optional(o, "impulse", &in.impulse, vector),
		optional(o, "angular_impulse", &in.angularImpulse, vector),
		optional(o, "point", &in.point, vector),
		optional(o, "remove", &in.remove, readRemove),
		optional(o, "add", &in.add, pointerTo(r.readBody)),
		optional(o, "gravity", &in.gravity, vector),
		checkActions(o),
	)
	if err == nil && in.until <= in.step {
		err = faultf(o.get("until"), "must be above the input's step, %d: it is the first step without the input", in.step)
	}
	return in, err
}

// checkActions sees that an input does something, and does it to a body or to the world.
func checkActions(o object) error {
	allowed, others, reason := bodyActions, worldActions, `acts on the world; put it in an input without "body"`
	if o.get("body") == nil {
		allowed, others, reason = worldActions, bodyActions, `needs "body", the name of the body that it acts on`
	}
	given := func(key string) bool { return o.get(key) != nil }
	if i := slices.IndexFunc(others, given); i >= 0 {
		return faultf(o.get(others[i]), "%s", reason)
	}
	if given("point") && !given("force") && !given("impulse") {
		return faultf(o.get("point"), `needs a "force" or an "impulse" to act there`)
	}
	if !slices.ContainsFunc(allowed, given) {
		return faultf(o.node, "does nothing; expected one of %s", strings.Join(allowed, ", "))
	}
	return nil
}

func readBodyName(n *node) (string, error) {
	name, err := readText(n)
	if err != nil || name == "" {
		return "", expected(n, "the name of a body")
	}
	return name, nil
}

func (r *reader) readSet(n *node) (*patch, error) { return r.readPatch(n, bodyKeys) }

func (r *reader) readTarget(n *node) (*patch, error) {
	p, err := r.readPatch(n, poseKeys)
	if err == nil && p.given == 0 {
		return nil, faultf(n, `expected "position", "rotation" or both`)
	}
	return p, err
}

func readRemove(n *node) (bool, error) {
	if n.Value.Kind() != 't' {
		return false, expected(n, "true")
	}
	return true, nil
}

func appendInput(out []byte, in *input) []byte {
	out = appendCount(append(out, `{"step": `...), in.step)
	if in.joint != nil {
		out = in.joint.appendTo(out)
	}
	if in.repeats() {
		out = appendCount(appendKey(out, "until"), in.until)
	}
	if in.body != "" {
		out = appendText(appendKey(out, "body"), in.body)
	}
	if in.set != nil {
		out = appendFields(appendKey(out, "set"), &in.set.values, in.set.given)
	}
	if in.target != nil {
		out = appendFields(appendKey(out, "target"), &in.target.values, in.target.given)
	}
	for _, v := range append(in.loads(), keyedVector{"point", in.point}, keyedVector{"gravity", in.gravity}) {
		if v.value != nil {
			out = appendVector(appendKey(out, v.key), *v.value)
		}
	}
	if in.remove {
		out = append(appendKey(out, "remove"), "true"...)
	}
	if in.add != nil {
		out = appendBody(appendKey(out, "add"), in.add)
	}
	return append(out, '}')
}
