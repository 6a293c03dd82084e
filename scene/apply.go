package scene

import (
	"cmp"
	"fmt"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/hint"
	"github.com/gpusim/gpusim/internal/format/scenefile"
)

// Apply applies one input of the scene file now, as in {"body": "door", "torque": [0, 5, 0]}. It has no step, and adds
// no body or joint. Unlike the scene's own inputs, it does not act again after the world is set back.
// In a batch it acts on every copy, or inside [gpusim.Batch.InCopy] on that one.
func (r *Run) Apply(input []byte) error {
	if r.world == nil {
		return errNoRun
	}
	in, err := scenefile.ParseLooseInput("input", input)
	switch err = cmp.Or(err, r.world.Wait()); {
	case err != nil:
		return err
	case in.Body != "":
		return r.actOnBody(&in)
	case in.Joint == nil:
		return r.actOnWorld(&in, 0)
	}
	r.joints.fill()
	joint := r.joints.named[in.Joint.Name]
	if in.Joint.Name == "" || joint == nil {
		return fmt.Errorf("%w: %s", gpusim.ErrNoSuchJoint, hint.Quote(in.Joint.Name))
	}
	if invalid := in.Joint.CheckKeys(joint.Type); invalid != nil {
		return invalid
	}
	return r.actOnJoint(in.Joint)
}
