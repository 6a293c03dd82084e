//go:build cgo && !darwin

package gpu

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/glsl"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/test/length"
	"github.com/gpusim/gpusim/parity"
	"github.com/gpusim/gpusim/scene"
	"github.com/gpusim/gpusim/shaders"
)

// Mesa's software driver forgives what hardware may not: it drops an access outside a buffer, and
// starts threads in order. These tests rewrite the shaders so that neither holds.

var (
	storageArray = regexp.MustCompile(`buffer \w+ \{ \w+ (\w+)\[\]; \}`)
	bracket      = regexp.MustCompile(`[\w.]*\[|\]`)
)

const strictPrelude = `
layout(r32ui, binding = 0) writeonly uniform uimage1D strays;
uint stray = 0u;
uint inside(uint index, int size, uint binding) {
    stray = index < uint(size) ? stray : binding;
    return index;
}
`

// strictSource runs a kernel's threads backwards, and has it note in its texel of strays the
// binding of a buffer that it indexed beyond the end. Small dispatches spill into Y, as huge ones do.
func strictSource(k *device.Kernel) (glsl.Shader, error) {
	shader, err := glsl.Source(shaders.Files, k)
	// The convex searches would take a minute to compile again, and Go checks their indices.
	// The trees take as long, and wait for -long.
	if k == pipeline.MakeConvexManifolds || k.AllShapes || k == pipeline.SolveTrees && !length.Long() {
		return shader, err
	}
	text := comment.ReplaceAllString(shader.Text, "")
	var arrays, closers []string
	for _, match := range storageArray.FindAllStringSubmatch(text, -1) {
		arrays = append(arrays, match[1])
	}
	text = bracket.ReplaceAllStringFunc(text, func(token string) string {
		name, opens := strings.CutSuffix(token, "[")
		switch i := slices.Index(arrays, name); {
		case !opens:
			token, closers = closers[len(closers)-1], closers[:len(closers)-1]
		case i < 0:
			closers = append(closers, "]")
		default:
			token, closers = token+"inside(uint(", append(closers, fmt.Sprintf("), %s.length(), %du)]", name, i+1))
		}
		return token
	})
	text = regexp.MustCompile(`\[inside\(uint\(\), [^\]]*\]`).ReplaceAllString(text, "[]") // the declarations
	text = strings.NewReplacer(
		"gl_WorkGroupID", "(gl_NumWorkGroups - 1u - gl_WorkGroupID)",
		"gl_LocalInvocationID", "(gl_WorkGroupSize - 1u - gl_LocalInvocationID)",
		fmt.Sprint("MAX_GROUPS ", glsl.MaxGroups), "MAX_GROUPS 3",
		"void main()", "void kernelMain()",
		"#version 430 core\n", "#version 430 core\n"+strictPrelude,
	).Replace(text)
	shader.Text = text + fmt.Sprintf("void main() { kernelMain(); if (stray != 0u) imageStore(strays, %d, uvec4(stray)); }\n",
		slices.Index(glsl.Programs(), k))
	return shader, err
}

// openStrict returns a back end, and a function that names and forgets the stray accesses so far.
func openStrict(t *testing.T) (*Backend, func() []string) {
	t.Setenv("GPUSIM_DEBUG", "noise")
	backend := must(openOn(usualAdapter(t), compiler{sources: strictSource}))(t)
	t.Cleanup(func() { check(t, backend.Close()) })
	d, kernels := device.Of(backend).(*glDevice), glsl.Programs()
	zeros := make([]uint32, len(kernels))
	erase := func() error {
		gl.TexSubImage1D(gl.TEXTURE_1D, 0, 0, int32(len(zeros)), gl.RED_INTEGER, gl.UNSIGNED_INT, unsafe.Pointer(&zeros[0]))
		return nil
	}
	check(t, d.Do(func() error {
		var texture uint32
		gl.GenTextures(1, &texture)
		gl.BindTexture(gl.TEXTURE_1D, texture)
		gl.TexStorage1D(gl.TEXTURE_1D, 1, gl.R32UI, int32(len(kernels)))
		gl.BindImageTexture(0, texture, 0, false, 0, gl.WRITE_ONLY, gl.R32UI)
		return erase()
	}))
	return backend, func() (found []string) {
		strays := make([]uint32, len(kernels))
		check(t, d.Do(func() error {
			gl.MemoryBarrier(gl.TEXTURE_UPDATE_BARRIER_BIT)
			gl.GetTexImage(gl.TEXTURE_1D, 0, gl.RED_INTEGER, gl.UNSIGNED_INT, unsafe.Pointer(&strays[0]))
			return erase()
		}))
		for i, binding := range strays {
			if binding != 0 {
				found = append(found, kernels[i].Name+" in "+glsl.Bound(kernels[i])[binding-1].Name)
			}
		}
		return found
	}
}

func TestKernelsStayInBoundsAndIgnoreTheOrderOfThreads(t *testing.T) {
	backend, strays := openStrict(t)

	t.Run("a stray is seen", func(t *testing.T) {
		s := must(device.Of(backend).NewStore())(t).(*store)
		check(t, s.Reserve(layout.Counts{Items: 1}))
		check(t, s.Write(layout.Picks, 0, []uint32{4}))
		must(s.Run(&device.Job{Params: layout.Params{Items: 1}, Kernels: []*device.Kernel{pipeline.PickStates}}))(t)
		check(t, s.Close())
		if found := strays(); len(found) != 1 || !strings.HasPrefix(found[0], "pick_states in ") {
			t.Errorf("a body that does not exist was picked, and the strays are %q", found)
		}
	})

	// Each world begins too small, so its first steps overflow. Those take the whole job at once,
	// as only then do the kernels after an overflow run.
	for _, c := range []struct {
		scene  string
		solver gpusim.Solver
		steps  int
	}{
		{"pile:300", gpusim.Jacobi, 8}, {"sizes:200", gpusim.GaussSeidel, 8}, {"bridge", gpusim.Jacobi, 25},
		{"inputs", gpusim.Jacobi, 60}, {"terrain:60", gpusim.GaussSeidel, 30},
		{"bullets:12", gpusim.Jacobi, 10}, {"asleep:25", gpusim.Jacobi, 120},
	} {
		t.Run(c.scene, func(t *testing.T) {
			s := must(scene.Open(c.scene))(t)
			s.Settings.Solver, s.Settings.SleepSpeed, s.Settings.SleepTime = c.solver, 0.3, 0.1
			run := must(s.Start(backend))(t)
			defer run.Close()
			for range c.steps {
				check(t, run.Step())
			}
			if stats := run.World().Stats(); s.Settings.Sleep && stats.Awake > stats.Bodies/2 {
				t.Errorf("%d of %d bodies are still awake", stats.Awake, stats.Bodies)
			}
			if got, want := must(run.World().Hash())(t), must(parity.Check(s, backend, cpuref.New(), c.steps, nil))(t); got != want {
				t.Errorf("the hash is %016x, and in lockstep with the CPU %016x", got, want)
			}
			if found := strays(); found != nil {
				t.Errorf("out of bounds: %s", strings.Join(found, ", "))
			}
		})
	}
}

func TestNoiseFillsNewBuffers(t *testing.T) {
	t.Setenv("GPUSIM_DEBUG", "noise")
	d := *sharedDevice(t)
	d.noisy = newDevice(nil).noisy
	s := must(d.NewStore())(t)
	defer s.Close()
	check(t, s.Reserve(layout.Counts{Items: 64}))
	words := make([]uint32, 64)
	check(t, s.Read(layout.Picks, 0, words))
	if slices.Sort(words); len(slices.Compact(words)) < 60 {
		t.Errorf("a new buffer holds %x", words)
	}
}
