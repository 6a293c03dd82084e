//go:build cgo && !darwin

package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestBenchDrawsWithoutChangingTheRun(t *testing.T) {
	s := newShell(t)
	const line = "bench pile:20 --warmup 2 --steps 3 --no-rollback "
	type figures struct {
		Hash      string
		MsPerStep float64 `json:"ms_per_step"`
		Drawing   *struct {
			Size         string
			MsPerPicture float64 `json:"ms_per_picture"`
			MsPerFrame   float64 `json:"ms_per_frame"`
		}
	}
	row := func(flags string) figures {
		var rows []figures
		s.check(json.Unmarshal([]byte(s.succeed(line+"--json "+flags).stdout), &rows))
		return rows[0]
	}
	plain, drawn := row("--backend cpu"), row("--backend gpu --draw --size 64x48")
	if d := drawn.Drawing; plain.Drawing != nil || drawn.Hash != plain.Hash ||
		d == nil || d.Size != "64x48" || d.MsPerPicture <= 0 || d.MsPerFrame <= drawn.MsPerStep {
		t.Errorf("got %+v with %+v; and without drawing %+v", drawn, d, plain)
	}
	if table := s.succeed(line + "--backend cpu --draw --size 64x48").stdout; !strings.Contains(table, "frames/s") {
		t.Errorf("got %s", table)
	}
	s.fail(line+"--size 64x48", exitUsage, "--size needs --draw")
}
