package main

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/csv"
	"encoding/xml"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A wheel of 2 kg turns at 1.5 rad/s on a hinge to the world.
const turningWheel = `{"bodies": [
	{"name": "post", "type": "static", "shape": {"type": "box", "size": [1, 1, 1]}, "position": [5, 0, 0]},
	{"name": "wheel", "shape": {"type": "box", "size": [2, 4, 6]}, "mass": 2, "angular_velocity": [0, 0, 1.5]}],
	"ignore": [["post", "wheel"]],
	"joints": [{"type": "hinge", "name": "axle", "a": "wheel", "axis": [0, 0, 1]}],
	"inputs": [{"step": 40, "body": "post", "set": {"enabled": false}}]}`

func TestJointsHaveTheirValuesRatesAndLoads(t *testing.T) {
	s := newShell(t)
	s.write("a.json", turningWheel)
	s.succeed("run a.json --backend cpu --steps 60 --every 60 --joints --events --out a.jsonl")
	s.succeed("run a.json --backend cpu --steps 60 --every 60 --joints --out a.csv")
	var line struct {
		Joints []struct {
			Name           string
			A              int
			B              *int
			Angular, Force [3]float64
			AngularRate    [3]float64 `json:"angular_rate"`
		}
	}
	s.decode(strings.Split(s.read("a.jsonl"), "\n")[1], &line)
	rows, err := csv.NewReader(strings.NewReader(s.read("a.joints.csv"))).ReadAll()
	if err != nil || len(rows) != 3 || len(line.Joints) != 1 {
		t.Fatalf("got %+v and %q (%v)", line, rows, err)
	}
	j := line.Joints[0]
	if j.Name != "axle" || j.A != 1 || j.B != nil || !slices.Equal(rows[2][:6], []string{"60", "1", "0", "axle", "1", ""}) {
		t.Errorf("the joint is %+v, and %q", j, rows[2])
	}
	for column, c := range map[string]struct{ got, want float64 }{"twist": {j.Angular[0], 1.5}, "twist_rate": {j.AngularRate[0], 1.5}, "fy": {j.Force[1], 2 * 9.81}} {
		if inCSV, _ := strconv.ParseFloat(rows[2][slices.Index(rows[0], column)], 64); inCSV != c.got || math.Abs(c.got-c.want) > 1e-3 {
			t.Errorf("%s is %g, and %g in CSV; want %g", column, c.got, inCSV, c.want)
		}
	}
}

// vtkPoints reads those of a .vtp file.
func (s shell) vtkPoints(name string) [][3]float32 {
	var file struct {
		Piece struct {
			NumberOfPoints int    `xml:",attr"`
			Points         string `xml:"Points>DataArray"`
		} `xml:"PolyData>Piece"`
	}
	s.check(xml.Unmarshal([]byte(s.read(name)), &file))
	data, err := base64.StdEncoding.DecodeString(file.Piece.Points)
	s.check(err)
	points := make([][3]float32, file.Piece.NumberOfPoints)
	if size := binary.LittleEndian.Uint64(data); size != uint64(12*len(points)) {
		s.t.Fatalf("%s has %d bytes for %d points", name, size, len(points))
	}
	_, err = binary.Decode(data[8:], binary.LittleEndian, points)
	s.check(err)
	return points
}

func TestACollectionHasEachFramesPointsAndSurfaces(t *testing.T) {
	s := newShell(t)
	s.write("a.json", turningWheel)
	s.succeed("run a.json --backend cpu --steps 3 --out a&b.pvd")
	s.succeed("run a.json --backend cpu --steps 60 --every 30 --joints --out a&b.pvd")
	var list struct {
		Sets []struct {
			Time float64 `xml:"timestep,attr"`
			File string  `xml:"file,attr"`
		} `xml:"Collection>DataSet"`
	}
	s.check(xml.Unmarshal([]byte(s.read("a&b.pvd")), &list))
	files, err := os.ReadDir(s.path("a&b.frames"))
	if len(list.Sets) != 9 || list.Sets[8].Time != 1 || len(files) != 8 || strings.Count(s.read("a&b.joints.csv"), "axle") != 3 {
		t.Fatalf("it lists %v, and its folder has %v (%v)", list, files, err)
	}
	if got := s.vtkPoints(list.Sets[6].File); len(got) != 2 || got[0] != [3]float32{5, 0, 0} {
		t.Errorf("the bodies are at %v", got)
	}
	if before, after := s.vtkPoints(list.Sets[5].File), s.vtkPoints(list.Sets[8].File); len(before) != 8 || len(after) != 0 {
		t.Errorf("the post has the corners %v, and %v once it is disabled", before, after)
	}
	corners := s.vtkPoints(list.Sets[7].File)
	sin, cos := math.Sincos(1.5)
	for _, p := range corners {
		x, y, z := float64(p[0]), float64(p[1]), float64(p[2])
		if miss := math.Abs(math.Abs(cos*x+sin*y)-1) + math.Abs(math.Abs(cos*y-sin*x)-2) + math.Abs(math.Abs(z)-3); miss > 1e-3 {
			t.Errorf("%v is no corner of the turned wheel", p)
		}
	}
	if len(corners) != 8 {
		t.Errorf("the wheel has %d corners", len(corners))
	}
}
