package scene

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
)

// jointActor is a named joint as the inputs so far have left it.
type jointActor struct {
	kind jointType
	def  gpusim.JointDef
}

// enterJoints checks the joints that a scene starts with.
func (r *rehearsal) enterJoints() error {
	s := r.scene
	places := s.placesByName()
	for i := range s.joints {
		j := &s.joints[i]
		if invalid := r.enterJoint("", j, 0, s.positionOf(places, j.a), s.positionOf(places, j.b)); invalid != nil {
			return invalid.at("joints", i)
		}
	}
	return nil
}

func (r *rehearsal) enterJoint(prefix string, j *joint, step int, atA, atB mgl32.Vec3) *invalidValue {
	for _, end := range [][2]string{{"a", j.a}, {"b", j.b}} {
		if name := end[1]; name != "" && r.actors[name] == nil {
			invalid := r.missingBody(&input{body: name, step: step})
			invalid.field = prefix + end[0]
			return invalid
		}
	}
	if j.a == j.b {
		return invalidf(prefix+"b", `is the same as "a", and a body cannot be joined to itself`)
	}
	def := j.define(atA, atB)
	if invalid := jointRefusal(prefix, j.kind, &def); invalid != nil || j.name == "" {
		return invalid
	}
	if _, used := r.joints[j.name]; used {
		return invalidf(prefix+"name", "the name %s is used twice; give each joint its own", quote(j.name))
	}
	r.joints[j.name] = &jointActor{j.kind, def}
	return nil
}

func (r *rehearsal) playJoint(in *jointInput, step int) *invalidValue {
	if in.add != nil {
		return r.enterJoint("add_joint.", in.add, step, mgl32.Vec3{}, mgl32.Vec3{})
	}
	a := r.joints[in.name]
	if a == nil {
		return r.missingJoint(in.name, step)
	}
	if in.remove {
		r.joints[in.name] = nil
	}
	if in.set == nil {
		return nil
	}
	for _, key := range in.set.keys() {
		if !slices.Contains(jointKeys[a.kind], key) {
			return invalidf("set."+key, "%s is a %s joint, which has no %q", quote(in.name), jointTypeNames[a.kind], key)
		}
	}
	in.set.applyTo(a.kind, &a.def)
	return jointRefusal("set.", a.kind, &a.def)
}

func (r *rehearsal) missingJoint(name string, step int) *invalidValue {
	if _, used := r.joints[name]; used {
		return invalidf("joint", "%s has been removed by step %d", quote(name), step)
	}
	if other, ok := nearest(name, slices.Sorted(maps.Keys(r.joints))); ok {
		return invalidf("joint", "no joint is named %s at step %d; did you mean %s?", quote(name), step, quote(other))
	}
	return invalidf("joint", "no joint is named %s at step %d", quote(name), step)
}

// jointRefusal restates what the engine would refuse in the keys of a type of joint.
func jointRefusal(prefix string, kind jointType, def *gpusim.JointDef) *invalidValue {
	err := def.Validate()
	refused, ok := errors.AsType[*gpusim.FieldError](err)
	if !ok {
		return refusal(prefix, err)
	}
	part, field, _ := strings.Cut(refused.Field, ".")
	key, reason, row := snakeCase(field), refused.Reason, slices.Index(rowFields[:], part)
	switch {
	case part == "FrameA":
		return invalidf(prefix+key, "%s", reason)
	case part == "FrameB":
		return invalidf(prefix+key+"_b", "%s", reason)
	case row < 0:
		return refusal(prefix, err)
	case part == "Cone" && kind == ballJoint:
		return invalidf(prefix+"cone", "must be above 0, not %g", def.Cone.Max)
	case key == "mode" && (part == "Distance" && def.Distance.Mode == gpusim.AxisLocked || part == "Cone" && def.Cone.Mode == gpusim.AxisLocked):
		return invalidf(prefix+rowKeys[row], "cannot be locked; give it equal limits, or lock the other axes")
	case key == "mode":
		key, reason = "stiffness", `and damping soften the limits, so they need "min" or "max"`
	case key == "motor.speed" && strings.Contains(reason, "MotorPosition"):
		reason = `is a top speed when there is a "position", and must not be negative`
	}
	if kind == sixAxisJoint {
		prefix += rowKeys[row] + "."
	}
	return invalidf(prefix+key, "%s", reason)
}
