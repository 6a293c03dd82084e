//go:build unix

package bench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAPeerGetsTheSceneAndIsHeldToIt(t *testing.T) {
	for script, fault := range map[string]string{
		`[ "$2 $3 $4" = "0 60 3" ] && echo "{\"engine\": \"fake\", \"bodies\": $(grep -c shape "$1"), \"ms_per_step\": 10}"`: "",
		`echo '{"bodies": 2, "ms_per_step": 10}'`: "simulated 2 bodies, and gpusim 4",
		`echo '{"bodies": 4}'`:                    "no ms_per_step",
		`echo hello`:                              "printed no result",
		`echo out of room >&2; exit 1`:            "out of room",
	} {
		driver := filepath.Join(t.TempDir(), "a driver; with odd characters")
		need(t, os.WriteFile(driver, []byte("#!/bin/sh\n"+script+"\n"), 0o700))
		r := row("column:3", 4, 3, 1)
		err := r.AddPeer(t.Context(), driver, open(t, "column:3"), 3)
		if fault == "" && (err != nil || r.figures.Peer.Ratio != 2.5) || fault != "" && (err == nil || !strings.Contains(err.Error(), fault)) {
			t.Errorf("%s: got %+v and %v", script, r.figures.Peer, err)
		}
	}
}
