package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
)

func TestAResumedRunGoesOnAsTheStraightOne(t *testing.T) {
	s := newShell(t)
	want := s.summary("inputs --backend cpu --steps 100 --substeps 6 --events --out straight.jsonl")["hash"]
	lines := strings.SplitAfter(s.read("straight.jsonl"), "\n")
	// Before a removal, among repeated additions, and after a change of gravity.
	for step, backend := range map[int]string{0: "cpu", 15: "cpu", 37: "gpu", 60: "cpu"} {
		s.succeed(fmt.Sprintf("run inputs --backend %s --steps %d --substeps 6 --save a.snap", backend, step))
		got := s.summary(fmt.Sprintf("inputs --backend cpu --steps %d --resume a.snap --save a.snap --events --out rest.jsonl", 100-step))
		if got["hash"] != want || got["step"] != 100.0 {
			t.Errorf("from step %d: got %v, want the hash %s", step, got, want)
		}
		if _, rest, _ := strings.Cut(s.read("rest.jsonl"), "\n"); rest != strings.Join(lines[step+1:], "") {
			t.Errorf("from step %d, the trajectory or its events differ", step)
		}
	}
}

func TestASnapshotIsAScene(t *testing.T) {
	s := newShell(t)
	s.succeed("run tumble:20 --backend cpu --steps 50 --save A.SNAP")
	want := s.summary("tumble:20 --backend cpu --steps 60")["hash"].(string)
	if got := s.succeed("run A.SNAP --backend cpu --steps 10 --substeps 10"); !strings.Contains(got.stdout, want) || got.stderr != "" {
		t.Errorf("got %+v, want the hash %s", got, want)
	}
	if got := s.succeed("parity A.SNAP --steps 10"); !strings.Contains(got.stdout, want) {
		t.Errorf("got %+v, want the hash %s", got, want)
	}
}

func TestAResumedRunTakesOtherSubsteps(t *testing.T) {
	s := newShell(t)
	s.succeed("run column:4 --backend cpu --steps 30 --save a.snap")
	snapshot, err := gpusim.ReadSnapshot(filepath.Join(s.dir, "a.snap"))
	if err != nil {
		t.Fatal(err)
	}
	world, err := gpusim.NewWorld(cpuref.New(), snapshot.Settings())
	if err != nil {
		t.Fatal(err)
	}
	defer world.Close()
	err = errors.Join(world.Restore(snapshot), world.SetSubsteps(4), world.Submit(10))
	want, hashErr := world.Hash()
	if err = errors.Join(err, hashErr); err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{"a.snap", "column:4 --resume a.snap", "a.snap --copies 3"} {
		if got := s.summary(source + " --backend cpu --steps 10 --substeps 4")["hash"]; got != fmt.Sprintf("%016x", want) {
			t.Errorf("%s: got the hash %s, and SetSubsteps gives %016x", source, got, want)
		}
	}
}

func TestAnotherSimulationVersionOpensWithAWarning(t *testing.T) {
	s := newShell(t)
	want := s.summary("ratio --backend cpu --steps 5 --save a.snap")["hash"].(string)
	file := []byte(s.read("a.snap"))
	file = file[:len(file)-8]
	binary.LittleEndian.PutUint32(file[12:], gpusim.SimulationVersion+1)
	s.write("a.snap", string(binary.LittleEndian.AppendUint64(file, xxhash.Sum64(file))))
	for _, source := range []string{"a.snap", "ratio --resume a.snap"} {
		got := s.succeed("run --backend cpu --steps 0 " + source)
		if !strings.Contains(got.stdout, want) || !strings.Contains(got.stderr, "warning: a.snap has simulation version") {
			t.Errorf("%s: got %+v", source, got)
		}
	}
}

func TestSnapshotRefusals(t *testing.T) {
	s := newShell(t)
	s.write("ball.json", fallingBall)
	s.write("larger.json", strings.Replace(fallingBall, "0.2", "0.3", 1))
	s.write("lower.json", strings.Replace(fallingBall, "-0.5", "-2", 1))
	s.write("slower.json", `{"settings": {"timestep": 0.01},`+fallingBall[1:])
	s.succeed("run ball.json --backend cpu --steps 3 --save a.snap")
	s.write("cut.snap", s.read("a.snap")[:60])
	for line, message := range map[string]string{
		"column --resume a.snap":                    "not of the scene column:10: it has 2 bodies at step 3, and the scene has 11",
		"larger.json --resume a.snap":               "not of the scene larger.json: bodies[1]",
		"lower.json --resume a.snap":                "not of the scene lower.json: bodies[0]",
		"slower.json --resume a.snap":               "its timestep",
		"ball.json --resume a.snap --timestep 0.01": "if it was saved with --timestep 0.016666668, give that again",
		"a.snap --timestep 0.01":                    "the snapshot has a timestep of 0.016666668 s",
		"ball.json --resume absent.snap":            "absent.snap",
		"ball.json --resume ball.json":              "ball.json: invalid snapshot: it does not begin as",
		"cut.snap":                                  "cut.snap: invalid snapshot: it is cut short",
		"ball.json --save absent/a.snap":            "cannot write absent/a.snap",
	} {
		s.fail("run --backend cpu --out never.csv --steps 1000000000 "+line, exitFailure, message)
	}
	s.fail("export a.snap --out never.json", exitFailure, "cannot hold a snapshot")
	s.fail("run ball.json --save ball.json", exitUsage, "must name a .snap file")
	s.fail("run a.snap --resume a.snap", exitUsage, "is a snapshot itself")
	if files, err := os.ReadDir(s.dir); err != nil || len(files) != 6 {
		t.Errorf("the refusals left %v, %v", files, err)
	}
}
