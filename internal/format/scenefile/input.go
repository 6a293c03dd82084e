package scenefile

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim/internal/scene/model"
)

var (
	bodyActions  = []string{"set", "set_heights", "remove_part", "add_part", "target", "force", "torque", "impulse", "angular_impulse", "height", "walk", "jump", "drive", "remove_inside", "remove"}
	worldActions = []string{"add", "gravity"}
	inputKeys    = slices.Concat([]string{"step", "until", "every", "body", "point", "count", "scatter"}, bodyActions, worldActions)
)

func (r *reader) readInput(n *node) (in model.Input, err error) {
	if isJointInput(n) {
		return readJointInput(n)
	}
	o, err := readObject(n, hintedInputKeys)
	if err != nil {
		return in, err
	}
	if err := required(o, "step", &in.Step, readCount); err != nil {
		return in, err
	}
	in.Until = in.Step + 1
	if o.get("remove_inside") != nil {
		in.Until = math.MaxInt32
	}
	optionalVector := pointerTo(readVector)
	err = cmp.Or(
		optional(o, "until", &in.Until, readCount),
		optional(o, "every", &in.Every, readPositiveCount),
		optional(o, "body", &in.Body, readBodyName),
		optional(o, "set", &in.Set, r.readSet),
		optional(o, "set_heights", &in.SetHeights, pointerTo(readHeightPatch)),
		optional(o, "remove_part", &in.RemovePart, pointerTo(readCount)),
		optional(o, "add_part", &in.AddPart, pointerTo(r.readPart)),
		optional(o, "target", &in.Target, r.readTarget),
		optional(o, "force", &in.Force, optionalVector),
		optional(o, "torque", &in.Torque, optionalVector),
		optional(o, "impulse", &in.Impulse, optionalVector),
		optional(o, "angular_impulse", &in.AngularImpulse, optionalVector),
		optional(o, "height", &in.Height, pointerTo(readFloat)),
		optional(o, "walk", &in.Walk, optionalVector),
		optional(o, "jump", &in.Jump, pointerTo(readFloat)),
		optional(o, "drive", &in.Drive, driving.read),
		optional(o, "point", &in.Point, optionalVector),
		optional(o, "remove_inside", &in.RemoveInside, readRemove),
		optional(o, "remove", &in.Remove, readRemove),
		optional(o, "add", &in.Add, pointerTo(r.readBody)),
		optional(o, "count", &in.Count, readPositiveCount),
		optional(o, "scatter", &in.Scatter, scatter.read),
		optional(o, "gravity", &in.Gravity, optionalVector),
		checkActions(o),
	)
	if err == nil && in.Until <= in.Step {
		err = faultf(o.get("until"), "must be above the input's step, %d: it is the first step without the input", in.Step)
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
	for _, needs := range [...][2]string{{"count", "add"}, {"scatter", "add"}, {"every", "until"}} {
		if given(needs[0]) && !given(needs[1]) {
			return faultf(o.get(needs[0]), "needs %q", needs[1])
		}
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

func (r *reader) readSet(n *node) (*model.Patch, error) { return r.readPatch(n, BodyKeys) }

func (r *reader) readTarget(n *node) (*model.Patch, error) {
	p, err := r.readPatch(n, poseKeys)
	if err == nil && len(p.Fields) == 0 {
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

func appendInput(out []byte, in *model.Input) []byte {
	out = appendCount(append(out, `{"step": `...), in.Step)
	if in.Joint != nil {
		out = appendJointInput(out, in.Joint)
	}
	if in.Repeats() || in.Every != 0 || in.RemoveInside {
		out = appendCount(appendKey(out, "until"), in.Until)
	}
	if in.Every != 0 {
		out = appendCount(appendKey(out, "every"), in.Every)
	}
	if in.Body != "" {
		out = appendText(appendKey(out, "body"), in.Body)
	}
	if in.Set != nil {
		out = appendPatch(appendKey(out, "set"), in.Set)
	}
	if in.SetHeights != nil {
		out = appendHeightPatch(appendKey(out, "set_heights"), in.SetHeights)
	}
	if in.RemovePart != nil {
		out = appendCount(appendKey(out, "remove_part"), *in.RemovePart)
	}
	if in.AddPart != nil {
		out = appendWholePart(appendKey(out, "add_part"), *in.AddPart)
	}
	if in.Target != nil {
		out = appendPatch(appendKey(out, "target"), in.Target)
	}
	out = appendOptionals(out, in.Loads(), appendVector)
	out = appendOptionals(out, []model.Optional[mgl32.Vec3]{{Key: "point", Place: &in.Point}, {Key: "gravity", Place: &in.Gravity}}, appendVector)
	out = appendOptionals(out, []model.Optional[mgl32.Vec3]{{Key: "walk", Place: &in.Walk}}, appendVector)
	out = appendOptionals(out, []model.Optional[float32]{{Key: "height", Place: &in.Height}, {Key: "jump", Place: &in.Jump}}, appendFloat)
	if in.RemoveInside {
		out = append(appendKey(out, "remove_inside"), "true"...)
	}
	if in.Drive != nil {
		out = driving.write(appendKey(out, "drive"), in.Drive)
	}
	if in.Remove {
		out = append(appendKey(out, "remove"), "true"...)
	}
	if in.Add != nil {
		out = appendWholeBody(appendKey(out, "add"), in.Add)
	}
	if in.Count != 0 {
		out = appendCount(appendKey(out, "count"), in.Count)
	}
	if in.Scatter != nil {
		out = scatter.write(appendKey(out, "scatter"), in.Scatter)
	}
	return append(out, '}')
}
