package scene

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/gpusim/gpusim"
)

// invalidValue is a value that has the right form but that the engine would refuse, at once or
// at some step.
type invalidValue struct {
	section string // "settings", "bodies", "joints" or "inputs"
	index   int    // in the lists
	field   string // keys joined by dots
	reason  string
}

func (v *invalidValue) Error() string {
	if v.section == "settings" {
		return fmt.Sprintf("settings.%s: %s", v.field, v.reason)
	}
	return fmt.Sprintf("%s[%d].%s: %s", v.section, v.index, v.field, v.reason)
}

func (v *invalidValue) at(section string, index int) error {
	v.section, v.index = section, index
	return v
}

func invalidf(field, format string, args ...any) *invalidValue {
	return &invalidValue{field: field, reason: fmt.Sprintf(format, args...)}
}

// refusal restates an error of the engine's validation in the file's keys. It is nil for nil.
func refusal(prefix string, err error) *invalidValue {
	if err == nil {
		return nil
	}
	if refused, ok := errors.AsType[*gpusim.FieldError](err); ok {
		return invalidf(prefix+snakeCase(refused.Field), "%s", refused.Reason)
	}
	return invalidf(strings.TrimSuffix(prefix, "."), "%v", err)
}

// snakeCase makes "linear_damping" of "LinearDamping", and "shape.size" of "Shape.Size".
func snakeCase(field string) string {
	var key strings.Builder
	for i, r := range field {
		if i > 0 && field[i-1] != '.' && unicode.IsUpper(r) {
			key.WriteByte('_')
		}
		key.WriteRune(unicode.ToLower(r))
	}
	return key.String()
}

// check finds, without simulating, what would stop the scene from starting or an input from acting.
func (s *Scene) check() error {
	if invalid := refusal("", s.Settings.Validate()); invalid != nil {
		return invalid.at("settings", 0)
	}
	r := newRehearsal(s)
	for i := range s.Bodies {
		if invalid := r.enter("", &s.Bodies[i]); invalid != nil {
			return invalid.at("bodies", i)
		}
	}
	if err := r.enterJoints(); err != nil {
		return err
	}
	for _, i := range actingOrder(s.inputs) {
		if invalid := r.play(i); invalid != nil {
			return invalid.at("inputs", i)
		}
	}
	return nil
}
