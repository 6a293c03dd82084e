//go:build cgo

package gpu

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/glsl"
	"github.com/gpusim/gpusim/internal/test/compilers"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/shaders"
)

var (
	recordFigures = flag.Bool("record", false, "write what the real compilers make of each kernel to testdata/compilers")
	chosenKernels = flag.String("kernels", "", "a pattern for the kernels that the real compilers get")
)

// compilingVariable makes the test's own binary compile the kernels, under the driver that it was started with.
const compilingVariable = "GPUSIM_TEST_COMPILING"

// badSamples are shaders that the check must reject, with a word of what it must say. The reference
// compiler takes the arithmetic in an argument for precise, and Mesa does not.
var badSamples = map[string]struct{ statement, finding string }{
	"bad_loose_sum":    {"numbers[0] = numbers[1] * numbers[2] + numbers[3];", "fused"},
	"bad_argument":     {"precise float x = same(numbers[1] * numbers[2] + numbers[3]); numbers[0] = x;", "fused"},
	"bad_reassociable": {"numbers[0] = (numbers[1] + 3.0) - numbers[2];", "not precise"},
}

func badSource(k *device.Kernel) (glsl.Shader, error) {
	return glsl.Shader{Text: `#version 430 core
		layout(local_size_x = 64) in;
		layout(std430, binding = 0) buffer Numbers { float numbers[]; };
		float same(float x) { return x; }
		void main() { ` + badSamples[k.Name].statement + ` }`}, nil
}

// A compiler gives the same for the same, so a shader whose digest is on record is compiled again only with -long.
func TestRealCompilersKeepTheBits(t *testing.T) {
	if name := os.Getenv(compilingVariable); name != "" {
		c := compilers.All[slices.IndexFunc(compilers.All, func(c compilers.Compiler) bool { return c.Name == name })]
		was := recordOf(t, c)
		check(t, must(startThread(must(displaylessAdapters())(t)[0]))(t).do(func() error { return logCompilations(c, was) }))
		return
	}
	folder := compilers.Install(t, "..")
	test := t.Name()
	for _, c := range compilers.All {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			child := exec.CommandContext(t.Context(), os.Args[0], "-test.run", "^"+test+"$", "-kernels", *chosenKernels)
			if length.Long() {
				child.Args = append(child.Args, "-long")
			}
			child.Env = slices.Concat(os.Environ(), c.Environment(folder), []string{compilingVariable + "=" + c.Name})
			output, err := child.CombinedOutput()
			log := string(output)
			if err != nil || !strings.Contains(log, c.Renderer) {
				t.Fatalf("compiling for %s: %v\n%s", c.Renderer, err, log[max(strings.LastIndex(log, compilers.Heading), len(log)-2000, 0):])
			}
			reports := must(c.Read(log))(t)
			if c.Name != "nouveau" {
				checkBadSamples(t, reports)
			}
			driver, _, _ := strings.Cut(log, compilers.Heading)
			checkFigures(t, c, checkReports(t, c, driver, reports))
		})
	}
}

func recordPath(c compilers.Compiler) string {
	return filepath.Join("testdata", "compilers", c.Name+".txt")
}

func recordOf(t *testing.T, c compilers.Compiler) compilers.Record {
	return must(compilers.ParseRecord(string(must(os.ReadFile(recordPath(c)))(t))))(t)
}

func isChosen(k *device.Kernel) bool { return regexp.MustCompile(*chosenKernels).MatchString(k.Name) }

// checkReports returns the figures of every kernel: from its report, or from the record if it was not compiled.
func checkReports(t *testing.T, c compilers.Compiler, driver string, reports map[string]compilers.Report) compilers.Record {
	was := recordOf(t, c)
	now := compilers.Record{Version: versionIn(driver), Kernels: map[string]compilers.Figures{}, Digests: map[string]string{}}
	for _, k := range glsl.Programs() {
		digest := c.Digest(driver, must(shaderFor(sourcesIn(shaders.Files), k, false))(t).Text)
		report, compiled := reports[k.Name]
		switch {
		case !compiled && (digest == was.Digests[k.Name] || !isChosen(k)):
			report.Figures, digest = was.Kernels[k.Name], cmp.Or(was.Digests[k.Name], compilers.NoDigest)
		case !compiled || report.Inexact != nil:
			t.Errorf("%s: compiled: %v; %d inexact operations: %.300q", k.Name, compiled, len(report.Inexact), strings.Join(report.Inexact, "; "))
			digest = compilers.NoDigest
		default:
			t.Logf("%s: %+v", k.Name, report.Figures)
		}
		now.Kernels[k.Name], now.Digests[k.Name] = report.Figures, digest
	}
	return now
}

// logCompilations writes each shader's heading and the driver's messages to where the driver prints its code.
func logCompilations(c compilers.Compiler, was compilers.Record) error {
	info := queryInfo()
	driver := info.Version + " " + info.Renderer
	fmt.Fprintln(os.Stderr, driver)
	gl.Enable(gl.DEBUG_OUTPUT)
	gl.Enable(gl.DEBUG_OUTPUT_SYNCHRONOUS)
	gl.DebugMessageControl(gl.DONT_CARE, gl.DONT_CARE, gl.DONT_CARE, 0, nil, true)
	logged := func(sourceOf sources, k *device.Kernel) error {
		fmt.Fprintln(os.Stderr, compilers.Heading+k.Name)
		shader, err := shaderFor(sourceOf, k, false)
		if err == nil {
			_, err = startLinking(shader.Text).finish()
		}
		message, length := make([]byte, 4096), int32(0)
		for gl.GetDebugMessageLog(1, int32(len(message)), nil, nil, nil, nil, &length, &message[0]) > 0 {
			fmt.Fprintf(os.Stderr, "message: %s\n", message[:length-1])
		}
		return err
	}
	for name := range badSamples {
		if err := logged(badSource, &device.Kernel{Name: name}); err != nil {
			return err
		}
	}
	for _, k := range glsl.Programs() {
		shader, err := shaderFor(sourcesIn(shaders.Files), k, false)
		if err == nil && isChosen(k) && (length.Long() || c.Digest(driver, shader.Text) != was.Digests[k.Name]) {
			err = logged(sourcesIn(shaders.Files), k)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func versionIn(driver string) string {
	return strings.Join(regexp.MustCompile(`(Mesa|LLVM) \d+\.\d+`).FindAllString(driver, -1), ", ")
}

func checkBadSamples(t *testing.T, reports map[string]compilers.Report) {
	for name, sample := range badSamples {
		if findings := strings.Join(reports[name].Inexact, "; "); !strings.Contains(findings, sample.finding) {
			t.Errorf("%s must be found %s, and the findings are %q", name, sample.finding, findings)
		}
	}
}

func checkFigures(t *testing.T, c compilers.Compiler, now compilers.Record) {
	path := recordPath(c)
	if *recordFigures {
		check(t, os.WriteFile(path, []byte(now.String()), 0o666))
	}
	was := recordOf(t, c)
	if len(was.Kernels) != len(now.Kernels) {
		t.Errorf("%s has %d kernels, and the engine %d: run make figures", path, len(was.Kernels), len(now.Kernels))
	}
	if was.Version != now.Version {
		t.Logf("%s is of %s, so it says nothing of %s", path, was.Version, now.Version)
		return
	}
	for name, figures := range now.Kernels {
		if grown := figures.Growth(was.Kernels[name]); grown != nil {
			t.Errorf("%s: %s; if that is worth it, run make figures", name, strings.Join(grown, ", "))
		}
	}
}
