package gpusim

import (
	"encoding/json"
	"maps"
	"testing"
)

func TestIdsSurviveJSON(t *testing.T) {
	saved, loaded := map[BodyID]JointID{{4, 2}: {1<<32 - 1, 7}, {}: {}}, map[BodyID]JointID{}
	data, err := json.Marshal(saved)
	if err == nil {
		err = json.Unmarshal(data, &loaded)
	}
	if err != nil || !maps.Equal(saved, loaded) || string(data) != `{"0.0":"0.0","4.2":"4294967295.7"}` {
		t.Errorf("%s reads as %v (%v)", data, loaded, err)
	}
	for _, text := range []string{"", "4", "4.", "-4.2", "4.2.1", "4294967296.1", "body 4.2"} {
		if id := (BodyID{9, 9}); id.UnmarshalText([]byte(text)) == nil || id != (BodyID{9, 9}) {
			t.Errorf("%q is taken for %v", text, id)
		}
	}
}
