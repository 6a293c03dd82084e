// Package glsl assembles a kernel's whole source: declarations generated from package layout,
// then its files from package shaders, less the functions that it does not call.
package glsl

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Bindings of the two blocks that every kernel has. Its own buffers follow, in the order of Bound.
const (
	ParamsBinding   = 0
	CountersBinding = 0
	// ArgumentLocation is that of a uvec2, which the GPU's own kernels get with each dispatch.
	ArgumentLocation = 0
)

// Bound lists a kernel's buffers; the first has binding 1.
func Bound(k *device.Kernel) []*layout.Buffer {
	if k.Resumable {
		return slices.Concat(k.Reads, k.Writes, buffers{Endangered})
	}
	if k.Appends {
		return slices.Concat(k.Reads, k.Writes, buffers{Dispatches})
	}
	return slices.Concat(k.Reads, k.Writes)
}

// threadCounts is the GLSL for layout.InUse. A kernel over Once gets its count as an argument.
var threadCounts = map[layout.Extent]string{
	layout.Once:              "argument.x",
	layout.PerBody:           "params.bodies",
	layout.PerCollider:       "params.colliders",
	layout.PerActiveBody:     "params.activeBodies",
	layout.PerActiveCollider: "params.activeColliders",
	layout.PerLeaf:           "params.leaves",
	layout.PerCopiedLeaf:     "(params.leaves * (params.moreCopies + 1u))",
	layout.PerCopiedObstacle: "(params.obstacles * (params.moreCopies + 1u))",
	layout.PerCopiedGauge:    "(params.gauges * (params.moreCopies + 1u))",
	layout.PerFeeler:         "(params.feelers * (params.moreCopies + 1u))",
	layout.PerLoad:           "params.loads",
	layout.PerItem:           "params.items",
	layout.PerPair:           "counters.pairs",
	layout.PerPending:        "counters.pending",
	layout.PerCoarse:         "counters.coarse",
	layout.PerManifold:       "counters.manifolds",
	layout.PerOldManifold:    "params.oldManifolds",
	layout.PerOldTouch:       "params.oldTouches",
	layout.PerProbe:          "(params.items * params.subtrees)",
	layout.PerCharacter:      "params.characters",
	layout.PerWheel:          "params.wheels",
	layout.PerJoint:          "params.joints",
	layout.PerObstacle:       "params.obstacles",
	layout.PerMember:         "params.members",
	layout.PerTree:           "params.trees",
	layout.PerLoop:           "params.loops",
	layout.PerBallLoop:       "params.ballLoops",
	layout.PerOldSleeping:    "params.sleepingManifolds",
	layout.PerPooled:         "(params.oldManifolds + params.sleepingManifolds)",
	layout.PerBond:           "(params.activeBodies + params.joints + params.oldManifolds + params.wheels)",
	layout.PerSuspect:        "(params.activeBodies + params.joints + params.anySupports * params.sleepingManifolds)",
	layout.PerConstraint:     "CONSTRAINTS",
	layout.PerLink:           "(2u * CONSTRAINTS)",
	layout.PerChunk:          "((2u * CONSTRAINTS + CHUNK_GRID - 1u) / CHUNK_GRID)",
}

// slotOfThread is the GLSL for the record that thread i works on, where that is not record i.
var slotOfThread = map[layout.Extent]string{layout.PerActiveBody: "bodyAt(i)", layout.PerActiveCollider: "colliderAt(i)"}

// Shader is a source that is ready to compile.
type Shader struct {
	Text string
	// Files are the parts, under the source numbers that a compiler's log gives.
	Files []string
}

// Source assembles a kernel from the given shader files. Unless it has a main function, it gets one
// that calls the kernel's function with the thread's index.
func Source(files fs.FS, k *device.Kernel) (Shader, error) {
	file, err := fileOf(files, k)
	if err != nil {
		return Shader{}, err
	}
	a := assembler{files: files, included: []string{"(generated)"}}
	slot, listed := slotOfThread[k.Over]
	fmt.Fprintf(&a.out, "#version 430 core\nlayout(local_size_x = %d) in;\n#define KERNEL(i) %s(%s)\n", layout.GroupSize, FunctionOf(k), cmp.Or(slot, "i"))
	if k.AllShapes {
		a.out.WriteString("#define " + allShapes + "\n")
	}
	writeConstants(&a.out)
	if err := a.include("prelude.glsl"); err != nil {
		return Shader{}, err
	}
	a.out.WriteString("#line 1 0\n")
	writeDeclarations(&a.out, k)
	if slices.ContainsFunc(Bound(k), isPacked) {
		if err := a.include(packingFile); err != nil {
			return Shader{}, err
		}
		a.out.WriteString("#line 1 0\n")
	}
	for i, b := range Bound(k) {
		writeBuffer(&a.out, b, CountersBinding+1+i, i >= len(k.Reads))
	}
	if listed {
		if err := a.include("broadphase/active.glsl"); err != nil {
			return Shader{}, err
		}
	}
	if err := a.include(file); err != nil {
		return Shader{}, err
	}
	if k.OwnPull {
		if err := errors.Join(a.include("batch/slots.glsl"), a.include("batch/owners.glsl")); err != nil {
			return Shader{}, err
		}
		writePullTaker(&a.out, k)
	}
	switch {
	case k.Hashes:
		err = a.include("parallel/sum_digests.glsl")
	case k.ByColour:
		a.out.WriteString("#line 1 0\nvoid main() {\n    uint k = schedule[argument.x] + threadIndex();\n" +
			"    if (k < schedule[argument.x + 1u]) KERNEL(schedule[k]);\n}\n")
	case !strings.Contains(a.out.String(), "void main("):
		a.out.WriteString("#line 1 0\nvoid main() {\n    uint i = threadIndex();\n" +
			"    if (i < THREADS && counters.halted == 0u) KERNEL(i);\n}\n")
	}
	text := pruned(a.out.String(), k.AllShapes)
	if k.OwnPull {
		text = pulledParam.ReplaceAllString(text, "ownPull.$1")
	}
	return Shader{Text: text, Files: a.included}, err
}

// fileOf finds the file that is named as a kernel, or else the one that has its function.
func fileOf(files fs.FS, k *device.Kernel) (string, error) {
	for _, name := range []string{k.Name + ".comp", "parallel/" + k.Name + ".comp"} {
		if _, err := fs.Stat(files, name); err == nil {
			return name, nil
		}
	}
	names, _ := fs.Glob(files, "*/*.comp") // the pattern is valid
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil || bytes.Contains(text, []byte(" "+FunctionOf(k)+"(uint ")) {
			return name, err
		}
	}
	return "", fmt.Errorf("no shader has the function %s", FunctionOf(k))
}

// FunctionOf is the name of a kernel's function in GLSL.
func FunctionOf(k *device.Kernel) string { return cmp.Or(k.Function, FunctionName(k.Name)) }

// FunctionName turns "keep_manifolds" into "keepManifolds".
func FunctionName(kernel string) string {
	parts := strings.Split(kernel, "_")
	for i := range parts[1:] {
		parts[i+1] = upperFirst(parts[i+1])
	}
	return strings.Join(parts, "")
}

func writeDeclarations(out *strings.Builder, k *device.Kernel) {
	fmt.Fprintf(out, "#define CONSTRAINTS (counters.manifolds + params.joints)\n#define THREADS %s\n", threadCounts[k.Over])
	fmt.Fprintf(out, "layout(location = %d) uniform uvec2 argument;\n", ArgumentLocation)
	fmt.Fprintf(out, "layout(std140, binding = %d) uniform Params {%s } params;\n", ParamsBinding, members(reflect.TypeFor[layout.Params]()))
	counters := members(reflect.TypeFor[layout.Counters]())
	if k.OwnPull {
		counters += " uint pulls[];"
	}
	fmt.Fprintf(out, "layout(std430, binding = %d) buffer Counters {%s } counters;\n", CountersBinding, counters)
	declared := map[reflect.Type]bool{}
	for _, b := range slices.Concat(layout.Buffers, Bound(k)) {
		writeStruct(out, b.Record, declared)
		if isPacked(b) {
			writeStruct(out, b.Packed, declared)
		}
	}
	if k.OwnPull {
		out.WriteString("Pull ownPull;\n")
	}
}

type assembler struct {
	files    fs.FS
	out      strings.Builder
	included []string
}

// include appends a file, unless it is there already, with its own includes in place.
func (a *assembler) include(name string) error {
	if slices.Contains(a.included, name) {
		return nil
	}
	text, err := fs.ReadFile(a.files, name)
	if err != nil {
		return fmt.Errorf("reading a shader: %w", err)
	}
	number := len(a.included)
	a.included = append(a.included, name)
	fmt.Fprintf(&a.out, "#line 1 %d\n", number)
	for i, line := range strings.Split(string(text), "\n") {
		quoted, isInclude := strings.CutPrefix(line, "#include ")
		if !isInclude {
			a.out.WriteString(line + "\n")
			continue
		}
		if err := a.include(strings.Trim(quoted, "\"\r")); err != nil {
			return err
		}
		fmt.Fprintf(&a.out, "#line %d %d\n", i+2, number)
	}
	return nil
}
