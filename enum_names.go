package gpusim

import (
	"fmt"
	"strings"
)

// nameOf takes the names in the order of the constants.
func nameOf[E ~uint8](value E, names ...string) string {
	if int(value) >= len(names) {
		return "unknown"
	}
	return names[value]
}

// String is "dynamic", "static" or "kinematic".
func (t BodyType) String() string { return nameOf(t, "dynamic", "static", "kinematic") }

// String is "default", "average", "minimum", "maximum", "multiply" or "geometric".
func (c Combine) String() string {
	return nameOf(c, "default", "average", "minimum", "maximum", "multiply", "geometric")
}

// String is "jacobi", "gauss-seidel" or "exact".
func (s Solver) String() string { return nameOf(s, "jacobi", "gauss-seidel", "exact") }

// String is "contact", "begin", "end" or "break".
func (t EventType) String() string { return nameOf(t, "contact", "begin", "end", "break") }

// String is "fluid", "wind" or "radial".
func (k FieldKind) String() string { return nameOf(k, "fluid", "wind", "radial") }

// String is "free", "locked" or "limited".
func (m AxisMode) String() string { return nameOf(m, "free", "locked", "limited") }

// String is "off", "speed", "position", "spring" or "force".
func (m MotorMode) String() string { return nameOf(m, "off", "speed", "position", "spring", "force") }

// String is the axis's field in a [JointDef], as in "Angular[0]".
func (a Axis) String() string { return nameOf(a, rowNames[:]...) }

// String is as in "z|rotation_x", or "none".
func (l Locks) String() string {
	if l == 0 {
		return "none"
	}
	var set []string
	for bit, name := range [...]string{"x", "y", "z", "rotation_x", "rotation_y", "rotation_z"} {
		if l&(1<<bit) != 0 {
			set = append(set, name)
		}
	}
	if unknown := l &^ (LockX | LockY | LockZ | LockRotation); unknown != 0 {
		set = append(set, fmt.Sprintf("%#x", uint8(unknown)))
	}
	return strings.Join(set, "|")
}
