package scene

import (
	"bytes"
	"math"
	"strings"
	"testing"
)

func written(t testing.TB, s *Scene) []byte {
	t.Helper()
	var text bytes.Buffer
	if err := s.WriteJSON(&text); err != nil {
		t.Fatal(err)
	}
	return text.Bytes()
}

func exported(t testing.TB, s *Scene) *Scene {
	t.Helper()
	return parseText(t, string(written(t, s)))
}

func TestAWrittenSceneReadsBackTheSame(t *testing.T) {
	for _, name := range append(builtinNames(), samplePath, "pile:100k") {
		if s := must(Open(name)); !sameScene(s, exported(t, s)) {
			t.Errorf("%s changed", name)
		}
	}
}

func TestAnInvalidSceneIsNotWritten(t *testing.T) {
	for want, spoil := range map[string]func(*Scene){
		"bodies[1].position": func(s *Scene) { s.Bodies[1].Position[0] = float32(math.NaN()) },
		"bodies[0].shape":    func(s *Scene) { s.Bodies[0].Shape = nil },
		"settings.substeps":  func(s *Scene) { s.Settings.Substeps = 0 },
		"inputs[2].body":     func(s *Scene) { s.Bodies = s.Bodies[:2] },
	} {
		s := must(Open(samplePath))
		spoil(s)
		var text bytes.Buffer
		if err := s.WriteJSON(&text); err == nil || !strings.HasPrefix(err.Error(), want) || text.Len() > 0 {
			t.Errorf("wrote %d bytes with the error %v, want none and %s", text.Len(), err, want)
		}
	}
}
