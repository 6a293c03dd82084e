package main

import (
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
)

func TestInfoDescribesBothDevices(t *testing.T) {
	s := newShell(t)
	var got struct {
		Simulation int `json:"simulation_version"`
		CPU        deviceInfo
		GPU        gpuInfo
		SelfTest   string `json:"self_test"`
	}
	s.decode(s.succeed("info --json").stdout, &got)
	if got.Simulation != gpusim.SimulationVersion || got.SelfTest != "passed" || got.GPU.SelfTestCases == 0 {
		t.Errorf("got %+v", got)
	}
	for _, d := range []deviceInfo{got.CPU, got.GPU.deviceInfo} {
		// OpenGL 4.3 promises buffers of 16 MiB.
		if d.Device == "" || d.MaxBodies < 100_000 || d.MaxPairs < 50_000 || int64(d.MaxBodies)*32 > d.MaxBufferBytes {
			t.Errorf("got %+v", d)
		}
	}
	if text := s.succeed("info").stdout; !strings.Contains(text, got.GPU.Device) || !strings.Contains(text, got.GPU.limits()) {
		t.Errorf("got %s", text)
	}
}
