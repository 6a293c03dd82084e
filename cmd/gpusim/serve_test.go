package main

import (
	"net"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// These lines are only parsed, so nothing listens even if a refusal is missing.
func TestServeChecksItsFlags(t *testing.T) {
	t.Setenv("GPUSIM_TOKEN", "")
	for line, want := range map[string]string{
		"serve":                                  "",
		"serve --listen [::1]:0":                 "",
		"serve --listen :8000 --token secret":    "",
		"serve --listen 0.0.0.0:8000 --no-token": "",
		"serve --listen :8000":                   "--no-token",
		"serve --listen 192.0.2.1:8000":          "needs a token",
		"serve --listen 8000":                    "HOST:PORT",
		"serve --max-objects 0":                  "--max-objects must be at least 1",
		"serve --idle-timeout 0s":                "--idle-timeout must be positive",
		"serve --allow-origin app.example":       "a scheme and a host",
	} {
		_, err := kong.Must(&commands{}, kong.Vars{"scene": ""}).Parse(strings.Fields(line))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestServeNamesABusyAddress(t *testing.T) {
	s := newShell(t)
	holder, err := net.Listen("tcp", "127.0.0.1:0")
	s.check(err)
	defer holder.Close()
	s.fail("serve --backend cpu --listen "+holder.Addr().String(), exitFailure, "choose another address with --listen")
}
