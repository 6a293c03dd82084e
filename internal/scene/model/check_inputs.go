package model

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/format/hint"
)

// checker plays a scene's inputs on its named bodies, without a world. It visits an input once,
// however long that repeats, and notes what the input needs of its body meanwhile.
type checker struct {
	scene       *Scene
	named       map[string]*namedBody  // by every name used so far; nil once its body is removed or renamed
	namedJoints map[string]*namedJoint // likewise
	bodyCount   int64
	partCounts  map[*gpusim.Compound]int
}

// namedBody is a named body as the inputs so far have left it.
type namedBody struct {
	gpusim.Properties
	parts   int                        // once an input has changed them; else 0
	steered need                       // by any input for a character
	driven  need                       // by any for a vehicle
	needed  need                       // by any input
	barred  [gpusim.Kinematic + 1]need // by type: the input that cannot act on a body of that type
}

// need is the input, of all that need something, that acts for longest.
type need struct{ input, lastStep int }

func (n *need) extend(other need) {
	if other.lastStep > n.lastStep {
		*n = other
	}
}

// keepType bars every other type for as long as an input acts.
func (a *namedBody) keepType(n need) {
	for t := range a.barred {
		if gpusim.BodyType(t) != a.Type {
			a.barred[t].extend(n)
		}
	}
}

func newChecker(s *Scene) *checker {
	return &checker{
		scene: s, named: map[string]*namedBody{}, namedJoints: map[string]*namedJoint{}, bodyCount: int64(len(s.Bodies)),
		partCounts: map[*gpusim.Compound]int{},
	}
}

func (c *checker) enter(prefix string, def *gpusim.BodyDef) *InvalidError {
	if invalid := refusal(prefix, def.ValidateFor(c.scene.Settings)); invalid != nil || def.Name == "" {
		return invalid
	}
	return c.claimName(prefix, &namedBody{Properties: def.Properties})
}

func (c *checker) claimName(prefix string, a *namedBody) *InvalidError {
	if _, used := c.named[a.Name]; used && a.Name != "" {
		return invalidf(prefix+"name", "the name %s is used twice; give each body its own", hint.Quote(a.Name))
	}
	c.named[a.Name] = a
	return nil
}

func (c *checker) play(index int) *InvalidError {
	in := &c.scene.Inputs[index]
	if in.Joint != nil {
		return c.playJoint(in.Joint, in.Step)
	}
	if in.Body == "" {
		return cmp.Or(c.playAdd(in), c.playGravity(in))
	}
	a := c.named[in.Body]
	if a == nil {
		return c.missingBody(in.Body, in.Step)
	}
	n := need{index, in.Until - 1}
	a.needed.extend(n)
	return cmp.Or(c.playSet(in, a, n), c.playShapeEdits(in, a), playTarget(in, a, n), playLoads(in, a, n), playSteering(in, a, n), playDriving(in, a, n),
		playRemoveInside(in, a), c.playRemove(in, a))
}

func (c *checker) missingBody(name string, step int) *InvalidError {
	if _, used := c.named[name]; used {
		return invalidf("body", "%s has been removed or renamed by step %d", hint.Quote(name), step)
	}
	for i, other := range c.scene.Inputs {
		if other.Add != nil && other.Add.Name == name {
			return invalidf("body", "%s is only added later, by inputs[%d] at step %d", hint.Quote(name), i, other.Step)
		}
	}
	if advice := hint.DidYouMean(name, slices.Sorted(maps.Keys(c.named))); advice != "" {
		return invalidf("body", "no body is named %s%s", hint.Quote(name), advice)
	}
	return invalidf("body", "no body is named %s at step %d", hint.Quote(name), step)
}

func (c *checker) playAdd(in *Input) *InvalidError {
	if in.Add == nil {
		return nil
	}
	if in.Add.Name != "" && in.Repeats() {
		return invalidf("add.name", `would be used twice, since "until" adds a body on each step; leave one of them out`)
	}
	if in.Add.Name != "" && in.Adds() > 1 {
		return invalidf("add.name", `would be used twice, since "count" adds several bodies; leave one of them out`)
	}
	c.bodyCount += int64(in.TimesBefore(in.Until)) * int64(in.Adds())
	if c.bodyCount > layout.MaxBodies {
		return invalidf("add", "makes %d bodies in all; a scene may have at most %d", c.bodyCount, layout.MaxBodies)
	}
	if invalid := c.enter("add.", in.Add); invalid != nil || in.Scatter == nil {
		return invalid
	}
	return in.Scatter.check(*in.Add, c.scene.Settings)
}

func (c *checker) playGravity(in *Input) *InvalidError {
	if in.Gravity == nil {
		return nil
	}
	settings := c.scene.Settings
	settings.Gravity = *in.Gravity
	return refusal("", settings.Validate())
}

func (c *checker) playSet(in *Input, a *namedBody, n need) *InvalidError {
	if in.Set == nil {
		return nil
	}
	def := gpusim.BodyDef{BodyState: DefaultBody.BodyState, Properties: a.Properties}
	in.Set.ApplyTo(&def)
	if invalid := refusal("set.", def.ValidateFor(c.scene.Settings)); invalid != nil {
		return invalid
	}
	if barred := a.barred[def.Type]; barred.lastStep > in.Step {
		return invalidf("set.type", "inputs[%d] acts on the body up to step %d, and cannot once it is %s",
			barred.input, barred.lastStep, def.Type)
	}
	if !def.Character.Enabled && a.steered.lastStep > in.Step {
		return invalidf("set.character", "inputs[%d] steers the body up to step %d", a.steered.input, a.steered.lastStep)
	}
	if in.Set.Has("shape") && a.driven.lastStep > in.Step && !HasWheels(def.Shape) {
		return invalidf("set.shape", "inputs[%d] drives the body up to step %d", a.driven.input, a.driven.lastStep)
	}
	a.Properties = def.Properties
	if in.Set.Has("shape") {
		a.parts = 0
	}
	if in.Set.Has("type") {
		a.keepType(n)
	}
	if def.Velocity != (mgl32.Vec3{}) || def.AngularVelocity != (mgl32.Vec3{}) {
		a.barred[gpusim.Static].extend(n)
	}
	if a.Name == in.Body {
		return nil
	}
	return cmp.Or(c.retireName("set.name", in, a), c.claimName("set.", a))
}

func playTarget(in *Input, a *namedBody, n need) *InvalidError {
	if in.Target == nil {
		return nil
	}
	if a.Type != gpusim.Kinematic {
		return invalidf("target", "needs a kinematic body, and %s is %s at step %d", hint.Quote(in.Body), a.Type, in.Step)
	}
	a.keepType(n)
	return refusal("target.", gpusim.BodyDef{BodyState: in.Target.Values.BodyState, Properties: a.Properties}.Validate())
}

func playLoads(in *Input, a *namedBody, n need) *InvalidError {
	for _, load := range in.Loads() {
		if *load.Place == nil {
			continue
		}
		if a.Type != gpusim.Dynamic {
			return invalidf(load.Key, "needs a dynamic body, and %s is %s at step %d", hint.Quote(in.Body), a.Type, in.Step)
		}
		if invalid := within(load.Key, *load.Place, layout.MaxLoad); invalid != nil {
			return invalid
		}
		a.keepType(n)
	}
	return within("point", in.Point, layout.MaxCoordinate)
}

func within(key string, v *mgl32.Vec3, limit float32) *InvalidError {
	if v == nil {
		return nil
	}
	for _, c := range v {
		if c < -limit || c > limit {
			return invalidf(key, "each component must be between %g and %g, not %g", -limit, limit, c)
		}
	}
	return nil
}

func playRemoveInside(in *Input, a *namedBody) *InvalidError {
	if !in.RemoveInside || a.Sensor || a.parts != 0 { // the parts that inputs have added are not known here
		return nil
	}
	if c, isCompound := a.Shape.(*gpusim.Compound); isCompound && slices.ContainsFunc(c.Parts(), func(p gpusim.Part) bool { return p.Sensor }) {
		return nil
	}
	return invalidf("remove_inside", "needs a sensor, and %s is none at step %d", hint.Quote(in.Body), in.Step)
}

func (c *checker) playRemove(in *Input, a *namedBody) *InvalidError {
	if !in.Remove {
		return nil
	}
	c.named[a.Name] = nil // which the same input may just have given it
	return c.retireName("remove", in, a)
}

// retireName ends the use of the name by which an input found its body.
func (c *checker) retireName(field string, in *Input, a *namedBody) *InvalidError {
	if in.Repeats() {
		return invalidf(field, `can only happen once; leave out "until"`)
	}
	if a.needed.lastStep > in.Step {
		return invalidf(field, "inputs[%d] needs %s up to step %d", a.needed.input, hint.Quote(in.Body), a.needed.lastStep)
	}
	c.named[in.Body] = nil
	return nil
}
