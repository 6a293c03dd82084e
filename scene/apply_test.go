package scene_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/scene"
)

func TestAnAppliedInputActsAsTheScenesOwn(t *testing.T) {
	start := func(inputs string) *scene.Run {
		s, err := scene.Read("a.json", []byte(`{"bodies": [{"name": "door", "shape": {"type": "box", "size": [1, 2, 0.1]}}],
			"joints": [{"type": "hinge", "name": "hinge", "a": "door", "anchor": [1, 0, 0], "axis": [0, 0, 1]}], "inputs": [`+inputs+`]}`))
		if err != nil {
			t.Fatal(err)
		}
		run, err := s.Start(cpuref.New())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = run.Close() })
		return run
	}
	for _, keys := range []string{`"body": "door", "torque": [0, 0, 5]`, `"gravity": [1, 0, 0]`, `"joint": "hinge", "set": {"motor": {"speed": 1}}`} {
		timed, applied := start(`{"step": 3, `+keys+`}`), start("")
		err := cmp.Or(timed.Steps(6), applied.Steps(3), applied.Apply([]byte(" {"+keys+"}\n")), applied.Steps(3))
		want, _ := timed.World().Hash()
		if got, _ := applied.World().Hash(); err != nil || got != want {
			t.Errorf("%s gave the hash %x, not %x: %v", keys, got, want, err)
		}
	}
	for input, words := range map[string]string{
		``: "input", `3`: "must be an object", `{}`: "does nothing",
		`{"body": "door", "until": 9, "force": [1, 0, 0]}`: `"until" is only for a scene file`,
		`{"body": "dor", "remove": true}`:                  "no such body",
		`{"joint": "", "remove": true}`:                    "no such joint",
		`{"joint": "hinge", "set": {"cone": 1}}`:           `has no "cone"`,
	} {
		if err := start("").Apply([]byte(input)); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s gave %v", input, err)
		}
	}
}
