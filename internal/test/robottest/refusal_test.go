package robottest_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gpusim/gpusim/internal/render/visual"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/internal/test/scenetest"
	"github.com/gpusim/gpusim/scene"
)

func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i+1)
	}
	return text.String()
}

var (
	linkA, linkB = link("a", 1, "0 0 0", ""), link("b", 1, "0 0 0", "")
	hinged       = `<body name="b"><joint name="j"/><geom size="1"/></body>`
)

// refused has the start of each error, after the file's name.
var refused = map[string]string{
	`1: it does not start with "<"`:                                 `{"bodies": []}`,
	`1: <sdf>: unsupported operation: the root must be <robot>`:     `<sdf/>`,
	`3: </robot> stands where <link name="a"> of line 2 must be`:    urdf(`<link name="a">`),
	`2: <link name="a">: the file ends before it is closed`:         "<robot>\n<link name='a'>",
	`2: <link name="a"> has "name" twice`:                           urdf(`<link name="a" name="b"/>`),
	`3: invalid character entity &n;; entities are not expanded`:    "<!DOCTYPE robot [<!ENTITY n SYSTEM 'names.txt'>]>\n" + urdf(`<link name="&n;"/>`),
	`3: <xacro:include>: this file is xacro`:                        urdf(linkA, `<xacro:include filename="x"/>`),
	`2: <origin>: xyz is "0 0 ${h}", so this file is xacro`:         urdf(link("a", 1, "0 0 ${h}", "")),
	`2: <origin>: xyz: expected 3 numbers, not "0 0"`:               urdf(link("a", 1, "0 0", "")),
	`2: <origin>: xyz: expected a number within ±1e+30, not "0,5";`: urdf(link("a", 1, "0 0 0,5", "")),
	`2: <origin>: xyz: expected a number within ±1e+30, not "nan"`:  urdf(link("a", 1, "0 0 nan", "")),
	`2: <mass>: value must not be negative`:                         urdf(link("a", -1, "0 0 0", "")),
	`2: <link name="a">: its mass is out of range`:                  urdf(link("a", 1e12, "0 0 0", "")),
	`3: <inertia>: the inertia of "a" is impossible`:                urdf(`<link name="a"><inertial><mass value="1"/>`, `<inertia ixx="1" iyy="1" izz="1" ixy="2"/></inertial></link>`),
	`3: <link name="a">: the link at line 2 has that name already`:  urdf(linkA, linkA),
	`3: <link name="b">: it is the child of no joint`:               urdf(linkA, linkB),
	`4: <child>: no link is named "bb"; did you mean "b"?`:          urdf(linkA, linkB, joint("j", "fixed", "a", "bb", "")),
	`4: <joint name="j">: unknown type "revolut"; did you mean`:     urdf(linkA, linkB, joint("j", "revolut", "a", "b", "")),
	`4: <joint name="j">: it needs a <limit>`:                       urdf(linkA, linkB, joint("j", "revolute", "a", "b", "")),
	`4: <axis>: xyz must not be zero`:                               urdf(linkA, linkB, joint("j", "continuous", "a", "b", `<axis xyz="0 0 0"/>`)),
	`4: <joint name="j">: the joints that it follows lead back`:     urdf(linkA, linkB, joint("j", "continuous", "a", "b", `<mimic joint="j"/>`)),
	`5: <joint name="k">: it closes a loop, since <link name="b">`:  urdf(linkA, linkB, joint("j", "fixed", "a", "b", ""), joint("k", "fixed", "a", "b", "")),
	`5: <joint name="k">: it closes a loop, in which`:               urdf(linkA, linkB, joint("j", "fixed", "a", "b", ""), joint("k", "fixed", "b", "a", "")),
	`2: <mesh>: "t.stl" is another file, and this scene came alone`: meshRobot("t.stl"),

	`3: <geom>: its size must be above 0`:                         mjcf(`<geom type="box" size="1 1"/>`),
	`3: <geom>: no class is named "x"`:                            mjcf(`<geom size="1" class="x"/>`),
	`3: <geom>: unsupported operation: a geom cannot be of the`:   mjcf(`<geom type="hfield"/>`),
	`3: <composite>: unsupported operation`:                       mjcf(`<composite/>`),
	`3: <body>: it has both quat and euler`:                       mjcf(`<body quat="1 0 0 0" euler="0 0 0"/>`),
	`3: <body>: quat has a quaternion that is zero`:               mjcf(`<body quat="0 0 0 0"/>`),
	`3: <body>: a body with a free joint must be a child of the`:  mjcf(`<body><body><freejoint/></body></body>`),
	`3: <body>: its shape`:                                        mjcf(`<body><freejoint/><geom type="plane"/></body>`),
	`3: <joint>: it must be in a <body>`:                          mjcf(`<joint/>`),
	`3: <joint>: range must go from a lower number to a higher`:   mjcf(`<body><joint range="1 -1"/></body>`),
	`3: <joint>: it has a range, so it needs limited too`:         mjcf(`<body><joint range="0 1"/></body>`, `<compiler autolimits="false"/>`),
	`3: <inertial>: the inertia is impossible: of its principal`:  mjcf(`<body><inertial mass="1" diaginertia="1 1 3"/></body>`),
	`3: <inertial>: the inertia is impossible: its principal`:     mjcf(`<body><inertial mass="1" diaginertia="1 1 -1"/></body>`),
	`3: <body name="b">: another <body> is named "b" already`:     mjcf(hinged + `<body name="b"/>`),
	`5: <geom>: size: expected a number within ±1e+30, not "big"`: mjcf(hinged, `<default><geom size="big"/></default>`),
	`5: <motor>: no joint is named "k"`:                           mjcf(hinged, `<actuator><motor joint="k"/></actuator>`),
	`5: <key>: qpos has 2 numbers, and the model has room for 1`:  mjcf(hinged, `<keyframe><key qpos="1 2"/></keyframe>`),
	`5: <compiler>: coordinate="global" is no longer MJCF`:        mjcf(hinged, `<compiler coordinate="global"/>`),
	`5: <include>: "r.xml" is in the model already`:               mjcf(hinged, `<include file="r.xml"/>`),
	`1: <mujoco>: its timestep is out of range`:                   mjcf(hinged, `<option timestep="5"/>`),
}

func wantRefusals(t *testing.T, files map[string]string) {
	t.Helper()
	for want, text := range files {
		if _, err := scene.Read("r.xml", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), "r.xml:"+want) {
			t.Errorf("got %v\nwant r.xml:%s", err, want)
		}
	}
}

func TestABadFileIsRefusedWithItsLine(t *testing.T) { wantRefusals(t, refused) }

func TestLimitsAreKept(t *testing.T) {
	wantRefusals(t, map[string]string{
		"1: elements may be nested at most 1024 deep":                      strings.Repeat("<a>", 1025),
		"1: a file may hold at most 1048576 elements":                      "<a>" + strings.Repeat("<b/>", 1<<20),
		"1: an element may have at most 256 attributes":                    "<a " + numbered(257, `k%d="" `) + "/>",
		`2: <link name="4097">: a robot may have at most 4096 links`:       urdf(numbered(4097, `<link name="%d"/>`)),
		"3: <body>: a robot may have at most 4096 bodies":                  mjcf(strings.Repeat("<body/>", 4097)),
		"3: <joint>: a robot may have at most 4096 joints":                 mjcf("<body>" + strings.Repeat("<joint/>", 4097) + "</body>"),
		"3: <geom>: a robot may have at most 16384 geoms":                  mjcf(strings.Repeat(`<geom size="1"/>`, 16385)),
		"3: <geom>: a robot may have at most 28 other combinations":        mjcf(numbered(30, `<geom size="1" contype="%d"/>`)),
		"5: <motor>: a robot may have at most 4096 actuators":              mjcf(hinged, "<actuator>"+strings.Repeat(`<motor joint="j"/>`, 4097)+"</actuator>"),
		"5: <key>: a robot may have at most 1024 keyframes":                mjcf(hinged, "<keyframe>"+strings.Repeat(`<key/>`, 1025)+"</keyframe>"),
		`3: <link name="363">: a robot may start with at most 65536 pairs`: hub(400),
	})
	most := must(scene.Read("r.xml", []byte(mjcf(numbered(4096, `<body pos="%d 0 0"><joint/><geom size="0.1"/></body>`)))))
	if joints := scenetest.Advance(t, scenetest.Start(t, most), 1).World().Stats().Joints; joints != 4096 {
		t.Errorf("%d joints", joints)
	}
}

// hub has so many balls on one spot.
func hub(balls int) string {
	ball := `<link name="%[1]d">` + collision("0 0 0", `<sphere radius="1"/>`) + `</link>` + joint("%[1]d", "continuous", "world", "%[1]d", "")
	return urdf(world, numbered(balls, ball))
}

func TestABadMeshIsRefusedWithBothFiles(t *testing.T) {
	for want, file := range map[string][2]string{
		"t.stl: it is no STL file, or one that is cut short": {"t.stl", binarySTL()[:200]},
		`t.stl:15: the file ends before "endsolid"`:          {"t.stl", strings.Join(strings.Split(textSTL(), "\n")[:15], "\n")},
		`t.stl:4: expected a coordinate, not "0,000000e+00"`: {"t.stl", strings.ReplaceAll(textSTL(), ".", ",")},
		"t.dae:7: <p>: there is no vertex 9":                 {"t.dae", collada(`<triangles>` + vertexInput + `<p>0 1 9</p></triangles>`)},
		"t.dae:1: <COLLADA>: its scene holds no triangle":    {"t.dae", collada("")},
		"t.dae:8: <node>: it is an instance of itself":       {"t.dae", strings.Replace(collada(""), "<scale>", `<instance_node url="#n"/><scale>`, 1)},
		`"t.ply": unsupported operation`:                     {"t.ply", "ply"},
	} {
		_, err := scene.Open(filepath.Join(folderOf(t, "r.urdf", meshRobot(file[0]), file[0], file[1]), "r.urdf"))
		if err == nil || !strings.Contains(err.Error(), "r.urdf:2: <mesh>: "+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// tryRobot wants an error, or a robot that can be drawn and driven, and stays finite.
func tryRobot(t *testing.T, name string, data []byte, options ...scene.Option) {
	s, err := scene.Read(name, data, options...)
	if err != nil {
		if !strings.HasPrefix(err.Error(), name+":") {
			t.Fatal(err)
		}
		return
	}
	_, _ = visual.CastOf(s) // a mesh that is only drawn may be bad
	s.Settings.Substeps = min(s.Settings.Substeps, 4)
	r := start(t, s)
	check(t, r.SetControls(make([]float32, len(r.ActuatorNames()))))
	check(t, r.run.Step())
	for _, link := range must(r.LinkStates()) {
		if math.IsNaN(float64(link.Position.Len() + link.Velocity.Len())) {
			t.Fatal(link)
		}
	}
}

func seed(f *testing.F, root string, files ...string) {
	for _, text := range refused {
		if strings.Contains(text, root) {
			f.Add([]byte(text))
		}
	}
	for _, text := range files {
		f.Add([]byte(text))
	}
}

func FuzzURDF(f *testing.F) {
	seed(f, "<robot", arm, hub(3), wheel("planar", `<mimic joint="axle"/>`), wheel("revolute", `<limit lower="4" upper="4"/><dynamics damping="1" friction="1"/>`))
	f.Fuzz(func(t *testing.T, data []byte) { tryRobot(t, "r.urdf", data, scene.Ground()) })
}

func FuzzMJCF(f *testing.F) {
	seed(f, "<mujoco", keyed, string(must(os.ReadFile("testdata/everything.xml"))))
	f.Fuzz(func(t *testing.T, data []byte) { tryRobot(t, "r.xml", data) })
}

var extremes = length.Count("extremes", 300, 3000, "how many files TestAnyNumberMayBeExtreme tries of each format")

// A fuzzer that changes bytes seldom keeps a file whole and makes its numbers absurd.
func TestAnyNumberMayBeExtreme(t *testing.T) {
	values := strings.Fields("0 -1 1e30 -1e30 1e-30 1e-300 1e9 1e5 1e-7 3.1415927 180")
	random, number := rand.New(rand.NewPCG(1, 1)), regexp.MustCompile(`-?\b\d[\d.e-]*`)
	for _, path := range []string{"testdata/everything.xml", "../../../examples/robot/arm.urdf"} {
		clean := must(os.ReadFile(path))
		for range *extremes {
			data := clean
			for range 1 + random.IntN(3) {
				places := number.FindAllIndex(data, -1)
				at := places[random.IntN(len(places))]
				data = slices.Concat(data[:at[0]], []byte(values[random.IntN(len(values))]), data[at[1]:])
			}
			t.Run(filepath.Base(path), func(t *testing.T) {
				defer func() {
					if t.Failed() {
						t.Logf("%s", data)
					}
				}()
				tryRobot(t, path, data, scene.Ground())
			})
		}
	}
}
