//go:build unix

package roughtest

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/format/trajectory"
	"github.com/gpusim/gpusim/internal/test/length"
)

// scattered compresses badly, so that its files are large.
func scattered(t testing.TB, bodies int) *gpusim.World {
	w, d := newWorld(t, cpuref.New(), gpusim.DefaultSettings()), newDice(bodies)
	for range bodies {
		must(w.AddBody(at(gpusim.Sphere{Radius: 0.1}, d.vec(1000))))(t)
	}
	return w
}

// child runs the calling test again in a process of its own, in which childFolder is not empty.
func child(t *testing.T, folder string) *exec.Cmd {
	command := exec.Command(must(os.Executable())(t), "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), "ROUGHTEST_FOLDER="+folder)
	return command
}

var childFolder = os.Getenv("ROUGHTEST_FOLDER")

// The limit on a file's size stands in for a full disk: a write stops part of the way. It is set in
// a child, since it would hold for the test's own log too.
func TestAFullDiskLeavesWholeFiles(t *testing.T) {
	if childFolder == "" {
		if output, err := child(t, t.TempDir()).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return
	}
	const room = 16 << 10
	small, large, path := scattered(t, 10), scattered(t, 5000), filepath.Join(childFolder, "game.snap")
	check(t, must(small.Save())(t).WriteFile(path))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: room}))

	err := must(large.Save())(t).WriteFile(path)
	if !errors.Is(err, syscall.EFBIG) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v, want the cause and the file's name", err)
	}
	if files := must(os.ReadDir(childFolder))(t); len(files) != 1 || !bytes.Equal(must(os.ReadFile(path))(t), encoded(t, small)) {
		t.Errorf("the earlier save is lost, or not alone among %v", files)
	}

	for name, lines := range map[string]func(frames int) int{"a.jsonl": func(n int) int { return n }, "a.csv": func(n int) int { return 1 + 10*n }} {
		path := filepath.Join(childFolder, name)
		writer, frame, frames := must(trajectory.Create(path, trajectory.Contents{}))(t), must(must(trajectory.Observe(small))(t).Capture())(t), 0
		for writer.Write(frame) == nil {
			frames++
		}
		check(t, writer.Close())
		if text := must(os.ReadFile(path))(t); frames == 0 || bytes.Count(text, []byte("\n")) != lines(frames) || text[len(text)-1] != '\n' {
			t.Errorf("%s does not end with frame %d", name, frames)
		}
	}
}

func TestAKillInMidSaveLeavesAWholeSnapshot(t *testing.T) {
	if childFolder != "" {
		saveUntilKilled(t)
	}
	folder, midway := t.TempDir(), 0
	temporaries := func() int { return len(must(filepath.Glob(filepath.Join(folder, ".gpusim-*.tmp")))(t)) }
	for kills := 0; midway < length.Pick(2, 20); kills++ {
		if kills == 500 {
			t.Fatal("no kill fell within a save")
		}
		command := child(t, folder)
		output := must(command.StdoutPipe())(t)
		check(t, command.Start())
		must(bufio.NewReader(output).ReadString('\n'))(t)
		for polls := 0; temporaries() == midway && polls < 1000; polls++ {
			time.Sleep(50 * time.Microsecond)
		}
		check(t, command.Process.Kill())
		_ = command.Wait() // it says "killed"
		midway = temporaries()
		w := newWorld(t, cpuref.New(), gpusim.DefaultSettings())
		check(t, w.Restore(must(gpusim.ReadSnapshot(filepath.Join(folder, "game.snap")))(t)))
		if bodies := w.Stats().Bodies; bodies != 2000 && bodies != 3000 {
			t.Fatalf("the file holds %d bodies", bodies)
		}
	}
}

// saveUntilKilled ends by itself if its parent has gone, when it prints to the closed pipe.
func saveUntilKilled(t *testing.T) {
	snapshots := []*gpusim.Snapshot{must(scattered(t, 2000).Save())(t), must(scattered(t, 3000).Save())(t)}
	for i := 0; ; i++ {
		check(t, snapshots[i%2].WriteFile(filepath.Join(childFolder, "game.snap")))
		fmt.Println("saved")
	}
}
