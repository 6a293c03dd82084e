package scene

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gpusim/gpusim"
)

// The axes of a six-axis joint.
const (
	rowX = iota
	rowY
	rowZ
	_ // the distance
	rowTwist
	rowSwingY
	rowSwingZ
	rowSwing
)

var (
	// rowKeys are the file's names for those, and rowFields the engine's.
	rowKeys    = [...]string{"x", "y", "z", "distance", "twist", "swing_y", "swing_z", "swing"}
	rowFields  = [...]string{"Linear[0]", "Linear[1]", "Linear[2]", "Distance", "Angular[0]", "Angular[1]", "Angular[2]", "Cone"}
	tuningKeys = slices.Concat([]string{"collide", "break_force", "break_torque", "cone"}, axisKeys, rowKeys[:])
)

// tuning holds the keys of a joint that an input can change. Those that are not given are nil.
type tuning struct {
	collide                       *bool
	breakForce, breakTorque, cone *float32
	main                          axisPatch                // of the one axis that a simple joint has
	rows                          [len(rowKeys)]*axisPatch // each takes the place of a whole axis
}

func (t *tuning) switches() []keyed[bool] { return []keyed[bool]{{"collide", &t.collide}} }

func (t *tuning) numbers() []keyed[float32] {
	return []keyed[float32]{{"cone", &t.cone}, {"break_force", &t.breakForce}, {"break_torque", &t.breakTorque}}
}

func (t *tuning) axes() []keyed[axisPatch] {
	fields := make([]keyed[axisPatch], len(rowKeys))
	for i, key := range rowKeys {
		fields[i] = keyed[axisPatch]{key, &t.rows[i]}
	}
	return fields
}

func (t *tuning) keys() []string {
	return slices.Concat(givenKeys(t.main.numbers()), givenKeys(t.main.motors()), givenKeys(t.axes()), givenKeys(t.numbers()), givenKeys(t.switches()))
}

func (t *tuning) read(o object) error {
	return cmp.Or(t.main.read(o), readKeyed(o, t.axes(), readRow), readKeyed(o, t.numbers(), readFloat), readKeyed(o, t.switches(), readBool))
}

func (t *tuning) appendTo(out []byte) []byte {
	out = appendKeyed(t.main.appendTo(out), t.axes(), appendRow)
	return appendKeyed(appendKeyed(out, t.numbers(), appendFloat), t.switches(), strconv.AppendBool)
}

func (t *tuning) applyTo(kind jointType, d *gpusim.JointDef) {
	replace(&d.Collide, t.collide)
	replace(&d.BreakForce, t.breakForce)
	replace(&d.BreakTorque, t.breakTorque)
	(&axisPatch{max: t.cone}).applyTo(&d.Cone)
	switch kind {
	case sliderJoint:
		t.main.applyTo(&d.Linear[0])
	case distanceJoint:
		t.main.applyTo(&d.Distance)
	default:
		t.main.applyTo(&d.Angular[0])
	}
	for i, axis := range [...]*gpusim.JointAxis{&d.Linear[0], &d.Linear[1], &d.Linear[2], &d.Distance, &d.Angular[0], &d.Angular[1], &d.Angular[2], &d.Cone} {
		if t.rows[i] != nil {
			*axis = gpusim.JointAxis{}
			t.rows[i].applyTo(axis)
		}
	}
}
