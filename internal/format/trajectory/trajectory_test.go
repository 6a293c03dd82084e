package trajectory

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/gpusim/gpusim"
)

func sampleFrame(name string) Frame {
	return Frame{Step: 30, Time: 0.5, Bodies: []Body{{ID: 7, Name: name, BodyState: gpusim.BodyState{
		Position: mgl32.Vec3{0.1, 2, 3}, Rotation: mgl32.Quat{V: mgl32.Vec3{4, 5, 6}, W: 7},
		Velocity: mgl32.Vec3{8, 9, 10}, AngularVelocity: mgl32.Vec3{11, 12, -1e-9},
	}}}}
}

func TestLayoutOfEachFormat(t *testing.T) {
	for path, want := range map[string]string{
		"a.jsonl": `{"step":30,"time":0.5,"bodies":[{"id":7,"name":"ball","position":[0.1,2,3],"rotation":[4,5,6,7],` +
			`"velocity":[8,9,10],"angular_velocity":[11,12,-1e-09],"asleep":false}]}` + "\n",
		"A.CSV": "step,time,id,name,x,y,z,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz,asleep\n" +
			`30,0.5,7,"ball",0.1,2,3,4,5,6,7,8,9,10,11,12,-1e-09,false` + "\n",
	} {
		path = filepath.Join(t.TempDir(), path)
		files, err := Create(path, Contents{})
		if err = errors.Join(err, files.Write(sampleFrame("ball")), files.Close()); err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s:\n got %s\nwant %s", path, got, want)
		}
	}
}

func TestJSONKeepsNamesAndBits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		frame := sampleFrame(rapid.String().Draw(t, "name"))
		want := &frame.Bodies[0]
		want.Position[0] = rapid.Float32Range(-math.MaxFloat32, math.MaxFloat32).Draw(t, "x")
		line := Contents{}.appendJSONLine(nil, frame)
		var got struct {
			Bodies []struct {
				Name     string
				Position mgl32.Vec3
			}
		}
		if err := json.Unmarshal(line, &got); err != nil || bytes.Count(line, []byte("\n")) != 1 {
			t.Fatalf("%q: %v", line, err)
		}
		if got.Bodies[0].Name != want.Name || got.Bodies[0].Position != want.Position {
			t.Fatalf("got %+v, want %+v", got.Bodies[0], want)
		}
	})
}

func TestCSVNamesStayText(t *testing.T) {
	marked := []string{"=1+1", "+cmd", "-2", "@SUM(A1)", " =1", "\tx", "007", "1e5", "3/4", "12:30", ".5", "TRUE", "'tis"}
	plain := []string{"", "ball", `a "b", c`, "two\nlines", "a;=1", "3rd", "e", "bälle"}
	for _, name := range slices.Concat(marked, plain) {
		want := name
		if slices.Contains(marked, name) {
			want = "'" + name
		}
		rows, err := csv.NewReader(bytes.NewReader(appendCSVRows([]byte(csvHeader), sampleFrame(name)))).ReadAll()
		if err != nil || len(rows) != 2 || rows[1][3] != want {
			t.Errorf("%q: got %q (%v), want the name %q", name, rows, err, want)
		}
	}
}

func TestTimeIsRound(t *testing.T) {
	for _, c := range []struct {
		steps    int
		timestep float32
		want     float64
	}{{90, 1.0 / 60, 1.5}, {6_000_000, 0.016666667, 100_000}, {3, 0.1, 0.3}, {9, 0.016, 0.144}, {3, 0.7, 2.1}} {
		if got := elapsed(c.steps, c.timestep); got != c.want {
			t.Errorf("%d steps of %g s last %v s, want %v", c.steps, c.timestep, got, c.want)
		}
	}
}

// smallDisk takes what fits and then fails.
type smallDisk struct {
	bytes.Buffer
	room int
}

func (d *smallDisk) Write(data []byte) (int, error) {
	n, _ := d.Buffer.Write(data[:min(len(data), d.room-d.Len())])
	if n < len(data) {
		return n, syscall.ENOSPC
	}
	return n, nil
}

func (d *smallDisk) Truncate(size int64) error { d.Buffer.Truncate(int(size)); return nil }
func (d *smallDisk) Close() error              { return nil }

func TestAFullDiskLeavesWholeFrames(t *testing.T) {
	line := string(Contents{}.appendJSONLine(nil, sampleFrame("ball")))
	disk := &smallDisk{room: len(line) * 5 / 2}
	w := &Writer{file: disk, format: format{appendFrame: Contents{}.appendJSONLine}}
	for i, want := range []error{nil, nil, syscall.ENOSPC} {
		if err := w.Write(sampleFrame("ball")); !errors.Is(err, want) {
			t.Fatalf("frame %d: got %v, want %v", i, err, want)
		}
	}
	if got := disk.String(); got != strings.Repeat(line, 2) {
		t.Errorf("the file holds %q, want two whole lines", got)
	}
}

func (d *smallDisk) WriteAt(data []byte, offset int64) (int, error) {
	n := copy(d.Bytes()[offset:], data)
	more, err := d.Write(data[n:])
	return n + more, err
}

func TestAFullDiskLeavesAWholeCollection(t *testing.T) {
	disk := &smallDisk{room: 1000}
	c := &collection{file: disk, folder: t.TempDir()}
	err, frames := c.extend([]byte(collectionHead)), -1
	for ; err == nil; frames++ {
		err = c.Write(sampleFrame("ball"))
	}
	var list struct {
		Sets []dataSet `xml:"Collection>DataSet"`
	}
	if bad := xml.Unmarshal(disk.Bytes(), &list); bad != nil || !errors.Is(err, syscall.ENOSPC) || frames < 1 || len(list.Sets) != 3*frames || !strings.HasSuffix(disk.String(), collectionTail) {
		t.Errorf("after %d frames and %v, the file (%v) holds\n%s", frames, err, bad, disk)
	}
}
