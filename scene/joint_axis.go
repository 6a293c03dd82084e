package scene

import (
	"cmp"
	"math"

	"github.com/gpusim/gpusim"
)

var (
	axisKeys  = []string{"min", "max", "stiffness", "damping", "motor"}
	motorKeys = []string{"speed", "position", "max_force", "stiffness", "damping"}
	unlimited = float32(math.Inf(1))
)

// axisPatch is what the file says of one axis of a joint.
type axisPatch struct {
	locked                       bool
	min, max, stiffness, damping *float32
	motor                        *gpusim.Motor
}

func (p *axisPatch) numbers() []keyed[float32] {
	return []keyed[float32]{{"min", &p.min}, {"max", &p.max}, {"stiffness", &p.stiffness}, {"damping", &p.damping}}
}

func (p *axisPatch) motors() []keyed[gpusim.Motor] { return []keyed[gpusim.Motor]{{"motor", &p.motor}} }

func (p *axisPatch) read(o object) error {
	return cmp.Or(readKeyed(o, p.numbers(), readFloat), readKeyed(o, p.motors(), readMotor))
}

func (p *axisPatch) appendTo(out []byte) []byte {
	return appendKeyed(appendKeyed(out, p.numbers(), appendFloat), p.motors(), appendMotor)
}

func (p *axisPatch) applyTo(axis *gpusim.JointAxis) {
	switch {
	case p.locked:
		axis.Mode = gpusim.AxisLocked
	case axis.Mode == gpusim.AxisFree && (p.min != nil || p.max != nil):
		axis.Mode, axis.Min, axis.Max = gpusim.AxisLimited, -unlimited, unlimited
	}
	replace(&axis.Min, p.min)
	replace(&axis.Max, p.max)
	replace(&axis.Stiffness, p.stiffness)
	replace(&axis.Damping, p.damping)
	replace(&axis.Motor, p.motor)
}

// readRow reads one axis of a six-axis joint.
func readRow(n *node) (p axisPatch, err error) {
	if n.Value.Kind() == '"' {
		mode, err := readWord(n, "mode", []string{"free", "locked"})
		return axisPatch{locked: mode == 1}, err
	}
	if n.Value.Kind() != '{' {
		return p, expected(n, `"free", "locked" or an object`)
	}
	o, err := readObject(n, axisKeys)
	if err == nil {
		err = p.read(o)
	}
	return p, err
}

func appendRow(out []byte, p axisPatch) []byte {
	if p.locked {
		return appendText(out, "locked")
	}
	return append(p.appendTo(append(out, '{')), '}')
}

// readMotor tells the mode from the keys.
func readMotor(n *node) (m gpusim.Motor, err error) {
	if n.Value.Kind() == 'f' {
		return m, nil
	}
	o, err := readObject(n, motorKeys)
	switch {
	case err != nil:
		return m, err
	case o.get("stiffness") != nil || o.get("damping") != nil:
		m.Mode = gpusim.MotorSpring
	case o.get("position") != nil:
		m.Mode = gpusim.MotorPosition
	case o.get("speed") != nil:
		m.Mode = gpusim.MotorSpeed
	default:
		return m, faultf(n, `expected "speed", "position", "stiffness" or "damping"`)
	}
	m.MaxForce = unlimited
	err = cmp.Or(
		optional(o, "speed", &m.Speed, readFloat),
		optional(o, "position", &m.Position, readFloat),
		optional(o, "max_force", &m.MaxForce, readFloat),
		optional(o, "stiffness", &m.Stiffness, readFloat),
		optional(o, "damping", &m.Damping, readFloat),
	)
	return m, err
}

func appendMotor(out []byte, m gpusim.Motor) []byte {
	if m.Mode == gpusim.MotorOff {
		return append(out, "false"...)
	}
	out = appendFloat(append(out, `{"speed": `...), m.Speed)
	if m.Mode != gpusim.MotorSpeed {
		out = appendFloat(appendKey(out, "position"), m.Position)
	}
	if m.MaxForce != unlimited {
		out = appendFloat(appendKey(out, "max_force"), m.MaxForce)
	}
	if m.Mode == gpusim.MotorSpring {
		out = appendFloat(appendKey(out, "stiffness"), m.Stiffness)
		out = appendFloat(appendKey(out, "damping"), m.Damping)
	}
	return append(out, '}')
}
