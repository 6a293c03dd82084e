package scene

import (
	"cmp"
	"slices"
)

// jointInput adds a joint, or changes or removes a named one.
type jointInput struct {
	add    *joint
	name   string
	set    *tuning
	remove bool
}

var (
	addJointKeys   = []string{"step", "add_joint"}
	jointInputKeys = []string{"step", "joint", "set", "remove"}
	// hintedInputKeys lets a misspelt "joint" be recognised.
	hintedInputKeys = slices.Concat(inputKeys, []string{"joint", "add_joint"})
)

func isJointInput(n *node) bool { return peek(n, "joint") != nil || peek(n, "add_joint") != nil }

func readJointInput(n *node) (in input, err error) {
	keys, j := jointInputKeys, new(jointInput)
	if peek(n, "add_joint") != nil {
		keys = addJointKeys
	}
	o, err := readObject(n, keys)
	if err != nil {
		return in, err
	}
	err = cmp.Or(
		required(o, "step", &in.step, readCount),
		optional(o, "add_joint", &j.add, pointerTo(readAddedJoint)),
		optional(o, "joint", &j.name, readText),
		optional(o, "set", &j.set, pointerTo(readTuning)),
		optional(o, "remove", &j.remove, readRemove),
	)
	if err == nil && j.add == nil && j.set == nil && !j.remove {
		err = faultf(n, "does nothing; expected one of set, remove")
	}
	in.until, in.joint = in.step+1, j
	return in, err
}

// readAddedJoint needs a distance joint's length, to check its limits before the scene runs.
func readAddedJoint(n *node) (joint, error) {
	j, err := readJoint(n)
	if err == nil && j.kind == distanceJoint && (j.anchor == nil || j.anchorB == nil) {
		err = faultf(n, `a distance joint that is added later needs both "anchor" and "anchor_b"`)
	}
	return j, err
}

func readTuning(n *node) (t tuning, err error) {
	o, err := readObject(n, tuningKeys)
	if err == nil {
		err = t.read(o)
	}
	return t, err
}

func (j *jointInput) appendTo(out []byte) []byte {
	if j.add != nil {
		return appendJoint(appendKey(out, "add_joint"), j.add)
	}
	out = appendText(appendKey(out, "joint"), j.name)
	if j.set != nil {
		out = append(j.set.appendTo(append(appendKey(out, "set"), '{')), '}')
	}
	if j.remove {
		out = append(appendKey(out, "remove"), "true"...)
	}
	return out
}
