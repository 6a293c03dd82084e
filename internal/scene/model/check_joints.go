package model

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/format/hint"
)

// namedJoint is a named joint as the inputs so far have left it.
type namedJoint struct {
	kind JointType
	def  gpusim.JointDef
}

// enterJoints checks the joints that a scene starts with.
func (c *checker) enterJoints() error {
	for i, placed := range c.scene.PlacedJoints() {
		if invalid := c.enterJoint("", &c.scene.Joints[i], 0, placed.Def); invalid != nil {
			return invalid.at("joints", i)
		}
	}
	return nil
}

func (c *checker) enterJoint(prefix string, j *Joint, step int, def gpusim.JointDef) *InvalidError {
	for _, end := range [][2]string{{"a", j.A}, {"b", j.B}} {
		if name := end[1]; name != "" && c.named[name] == nil {
			invalid := c.missingBody(name, step)
			invalid.Field = prefix + end[0]
			return invalid
		}
	}
	if j.A == j.B {
		return invalidf(prefix+"b", `is the same as "a", and a body cannot be joined to itself`)
	}
	if invalid := j.Start.check(prefix); invalid != nil {
		return invalid
	}
	if j.Gear != nil {
		if invalid := c.checkGear(prefix, j.Gear, step); invalid != nil {
			return invalid
		}
	}
	if invalid := CheckJoint(prefix, j.Type, &def); invalid != nil || j.Name == "" {
		return invalid
	}
	if _, used := c.namedJoints[j.Name]; used {
		return invalidf(prefix+"name", "the name %s is used twice; give each joint its own", hint.Quote(j.Name))
	}
	c.namedJoints[j.Name] = &namedJoint{j.Type, def}
	return nil
}

func (c *checker) checkGear(prefix string, g *Gear, step int) *InvalidError {
	for i, end := range [...]GearedAxis{g.Follower, g.Leader} {
		key, joint := prefix+[...]string{"follower", "leader"}[i], c.namedJoints[end.Joint]
		if joint == nil {
			invalid := c.missingJoint(end.Joint, step)
			invalid.Field = key
			return invalid
		}
		if axis := joint.def.Axis(end.AxisIn(joint.kind)); axis.Motor.Mode == gpusim.MotorOff && axis.Passive == (gpusim.Passive{}) {
			return invalidf(key, `that axis of %s needs a "motor" or a "passive"; "motor": {"force": 0} will do`, hint.Quote(end.Joint))
		}
	}
	switch {
	case g.Follower.Joint == g.Leader.Joint:
		return invalidf(prefix+"leader", `is the same as "follower"`)
	case !(max(g.Ratio, -g.Ratio) <= layout.MaxGearRatio):
		return invalidf(prefix+"ratio", "must be within ±%g, not %g", layout.MaxGearRatio, g.Ratio)
	case !(max(g.Offset, -g.Offset) <= layout.MaxCoordinate):
		return invalidf(prefix+"offset", "must be within ±%g, not %g", layout.MaxCoordinate, g.Offset)
	}
	return nil
}

func (c *checker) playJoint(in *JointInput, step int) *InvalidError {
	if in.Add != nil {
		return c.enterJoint("add_joint.", in.Add, step, in.Add.Define(mgl32.Vec3{}, mgl32.Vec3{}))
	}
	a := c.namedJoints[in.Name]
	if a == nil {
		return c.missingJoint(in.Name, step)
	}
	if in.Remove {
		c.namedJoints[in.Name] = nil
	}
	if in.Set == nil {
		return nil
	}
	if invalid := in.CheckKeys(a.kind); invalid != nil {
		return invalid
	}
	in.Set.ApplyTo(a.kind, &a.def)
	return CheckJoint("set.", a.kind, &a.def)
}

// CheckKeys sees that the input sets only what a type of joint has.
func (in *JointInput) CheckKeys(kind JointType) *InvalidError {
	if in.Set == nil {
		return nil
	}
	for _, key := range in.Set.keys() {
		if !slices.Contains(JointKeys[kind], key) {
			return invalidf("set."+key, "%s is a %s joint, which has no %q", hint.Quote(in.Name), JointTypeNames[kind], key)
		}
	}
	return nil
}

func (c *checker) missingJoint(name string, step int) *InvalidError {
	if _, used := c.namedJoints[name]; used {
		return invalidf("joint", "%s has been removed by step %d", hint.Quote(name), step)
	}
	return invalidf("joint", "no joint is named %s at step %d%s", hint.Quote(name), step, hint.DidYouMean(name, slices.Sorted(maps.Keys(c.namedJoints))))
}

// CheckJoint restates what the engine would refuse in the keys of a type of joint.
func CheckJoint(prefix string, kind JointType, def *gpusim.JointDef) *InvalidError {
	err := def.Validate()
	refused, ok := errors.AsType[*gpusim.FieldError](err)
	if !ok {
		return refusal(prefix, err)
	}
	part, field, _ := strings.Cut(refused.Field, ".")
	key, reason, row := SnakeCase(field), refused.Reason, slices.Index(rowFields[:], part)
	switch {
	case part == "FrameA":
		return invalidf(prefix+key, "%s", reason)
	case part == "FrameB":
		return invalidf(prefix+key+"_b", "%s", reason)
	case row < 0:
		return refusal(prefix, err)
	case part == "Cone" && kind == BallJoint:
		return invalidf(prefix+"cone", "must be above 0, not %g", def.Cone.Max)
	case key == "mode" && (part == "Distance" && def.Distance.Mode == gpusim.AxisLocked || part == "Cone" && def.Cone.Mode == gpusim.AxisLocked):
		return invalidf(prefix+RowKeys[row], "cannot be locked; give it equal limits, or lock the other axes")
	case key == "mode":
		key, reason = "stiffness", `and damping soften the limits, so they need "min" or "max"`
	case key == "motor.speed" && strings.Contains(reason, "MotorPosition"):
		reason = `is a top speed when there is a "position", and must not be negative`
	}
	if kind == SixAxisJoint {
		prefix += RowKeys[row] + "."
	}
	return invalidf(prefix+key, "%s", reason)
}
