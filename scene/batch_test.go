package scene_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/scene"
)

const everyEdit = `{"bodies": [
	{"type": "static", "shape": {"type": "plane"}},
	{"name": "box", "shape": {"type": "box", "size": [1, 1, 1]}, "position": [0, 5, 0]},
	{"name": "bob", "shape": {"type": "sphere", "radius": 0.2}, "position": [9, 5, 0]},
	{"name": "lift", "type": "kinematic", "shape": {"type": "box", "size": [1, 1, 1]}, "position": [-9, 0, 0]},
	{"name": "hero", "shape": {"type": "capsule", "radius": 0.3, "height": 1.2}, "position": [0, 0.9, 5], "character": {}}],
"joints": [{"name": "pivot", "type": "hinge", "a": "bob", "anchor": [8, 5, 0], "axis": [0, 0, 1]}],
"inputs": [
	{"step": 2, "body": "box", "set": {"position": [0, 7, 0]}},
	{"step": 3, "body": "box", "set": {"friction": 0.1, "velocity": [1, 0, 0]}, "force": [0, 0, 9], "impulse": [0, 1, 0]},
	{"step": 4, "body": "lift", "target": {"position": [-9, 0.1, 0]}},
	{"step": 5, "body": "hero", "impulse": [1, 0, 0], "height": 0.5, "walk": [1, 0, 0]},
	{"step": 6, "gravity": [0, -3, 0]},
	{"step": 7, "joint": "pivot", "set": {"motor": {"speed": 1}}},
	{"step": 9, "joint": "pivot", "remove": true}]}`

func TestEachCopyTakesTheInputsAsItWouldAlone(t *testing.T) {
	for name, vary := range map[string]func(w *gpusim.World, box gpusim.BodyID, by float32) error{
		"in state": func(w *gpusim.World, box gpusim.BodyID, by float32) error {
			return w.SetAngularVelocity(box, mgl32.Vec3{by, 0, 0})
		},
		"in mass": func(w *gpusim.World, box gpusim.BodyID, by float32) error {
			p := must(w.Properties(box))
			p.Mass += by
			return w.SetProperties(box, p)
		},
	} {
		lone := must(scene.Read("edits.json", []byte(everyEdit)))
		batched := *lone
		batched.Copies = 3
		run := must(batched.Start(cpuref.New()))
		for i := range batched.Copies {
			must(0, run.Batch().InCopy(i, func(w *gpusim.World) error { return vary(w, w.BodyIDs()[1], float32(i)) }))
		}
		must(0, run.Steps(12))
		for i, got := range must(run.Batch().AppendHashes(nil)) {
			alone := must(lone.Start(cpuref.New()))
			must(0, vary(alone.World(), alone.World().BodyIDs()[1], float32(i)))
			must(0, alone.Steps(12))
			if got != must(alone.World().Hash()) {
				t.Errorf("of copies that differ %s, copy %d is not as it is alone", name, i)
			}
		}
	}
}
