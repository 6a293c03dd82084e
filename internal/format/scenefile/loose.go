package scenefile

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/gpusim/gpusim/internal/format/infile"
	"github.com/gpusim/gpusim/internal/scene/model"
)

// ParseLooseInput reads an input that is for now, and so has no step. It opens no file. An error starts with the place.
func ParseLooseInput(place string, text []byte) (model.Input, error) {
	f, err := parseLoose(place, text, `"step": 0`, "step", "until", "add", "add_joint")
	if err != nil {
		return model.Input{}, err
	}
	return decode(f, model.Input{}, f.reader.readInput)
}

// ParseLooseJoint reads a joint whose bodies the caller knows, and which has no name.
func ParseLooseJoint(place string, text []byte, toWorld bool) (*model.Joint, error) {
	ends := `"a": "a", "b": "b"`
	if toWorld {
		ends = `"a": "a"`
	}
	f, err := parseLoose(place, text, ends, "a", "b", "name")
	if err != nil {
		return nil, err
	}
	j, err := f.Joint()
	if err == nil && (j.Gear != nil || j.Start != (model.JointStart{})) {
		err = fmt.Errorf("%s: %w: only a joint of a scene can be a gear, or have a start", place, errors.ErrUnsupported)
	}
	return j, err
}

// parseLoose reads an object that lacks some keys, and supplies the members that a scene file requires.
func parseLoose(place string, text []byte, supplied string, refused ...string) (*Fragment, error) {
	r := NewFragmentReader(infile.Folder{Absent: true})
	text = append([]byte{}, bytes.TrimSpace(text)...)
	f, err := r.Parse(place, text)
	if err != nil {
		return nil, err
	}
	if text[0] != '{' || text[len(text)-1] != '}' {
		return nil, fmt.Errorf("%s: must be an object", place)
	}
	for _, key := range refused {
		if f.Member(key) != nil {
			return nil, fmt.Errorf("%s: the key %q is only for a scene file", place, key)
		}
	}
	return r.Parse(place, fmt.Appendf(nil, "{%s, %s", supplied, text[1:]))
}
