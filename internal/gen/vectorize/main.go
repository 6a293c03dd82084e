// Command vectorize translates the busiest kernels into assembly that runs eight threads at once in AVX2, or
// sixteen in AVX-512. It executes a kernel's Go source on symbols, turning each branch into a blend,
// so the assembly does the same operations in the same order and cannot drift from the Go.
//
// It takes the Go that kernels are written in: float32, uint32, int and bool, structs, arrays and
// slices of them, calls, branches and loops. Anything else is an error.
package main

import (
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/gen/frontend"
)

// kernel names a method of the kernels' state that takes a thread's index.
type kernel struct {
	method string
	// off lists params that are taken to be 0, since lanes run both sides of a branch and would pay
	// for what a world does not use. Its caller must see that they are. variant ends such a function's name.
	off     []string
	variant string
	// ahead maps a method that cannot be translated to the buffer that holds its result for each
	// thread. cpuref/vector_amd64.go fills that buffer first.
	ahead map[string]string
	// stores maps a method that writes a record for each thread to the buffer that has it at the thread's own index.
	stores map[string]string
	// overwrites is a buffer whose record means nothing unless the kernel writes it.
	overwrites string
	// diverges allows loops of any length, and jumps over the branches that no lane takes.
	diverges bool
	// narrow keeps AVX-512 to eight lanes, for a kernel that is never given more.
	narrow bool
	// listed is for a method that takes a number from a list, and answers with a bool or whole quads.
	listed bool
	// arguments are the method's after the thread's index.
	arguments []uint32
	// independent says that no thread reads what another writes, so a buffer may be read and written at any index.
	independent bool
	// columns lists buffers that only vector kernels use, at their own index. Eight records then lie word by word.
	// Any other index is taken for the parent's, whose eight records the store's field "parent" + buffer leads to.
	columns []string
	// private lists those of them that only reader reads after it, and that kernel's reader in turn.
	private []string
	reader  *kernel
	// excerpts says which words of its own joint's records a thread finds in columns.
	excerpts excerpts
	// streams lists the buffers that an independent kernel prefetches, as any other does all.
	streams []string
}

// excerpts lie in a buffer of the store, which has so many columns.
type excerpts struct {
	buffer  string
	columns int
	list    []layout.Excerpt
}

var (
	oldsAhead   = map[string]string{"findOld": "olds"}
	gatherAhead = map[string]string{"Gather": "totals", "locksOf": "locks"}
)

var kernels = slices.Concat([]kernel{
	{method: "Predict", diverges: true, off: []string{"AnyLocks", "Sleepers"}},
	{method: "CommitBodies", diverges: true, off: []string{"AnyBounce", "SleepSteps"}},
	{method: "PlaceColliders"},
	{method: "JudgePair", ahead: map[string]string{"FindKin": "olds"}, overwrites: "Contacts"},
	{method: "PushFirst"},
	{method: "TightenBounds", diverges: true},
	{method: "RootPairs", diverges: true},
	{method: "isPlainlyClear", diverges: true, listed: true},
	{method: "marksOf", diverges: true, listed: true},
	{method: "boxesOutOfReach", diverges: true, listed: true},
	{method: "makeManifold", diverges: true, listed: true, ahead: oldsAhead},
	{method: "segmentsOutOfReach", diverges: true, listed: true},
	{method: "makeSegmentManifold", diverges: true, listed: true, ahead: oldsAhead},
	{method: "outOfReach", diverges: true, listed: true},
	{method: "makeConvexManifold", diverges: true, listed: true, ahead: oldsAhead},
}, manifoldKernels(), bodyKernels(), jointKernels())

// manifoldKernels lists the solver's, in a variant for each set of features. Each that solves has another for the
// manifolds that follow the motion.
func manifoldKernels() (list []kernel) {
	for _, v := range []struct {
		name string
		off  []string
	}{
		{"Plain", []string{"AnyBounce", "AnyRolling", "Tallying"}}, {"Tally", []string{"AnyBounce", "AnyRolling"}},
		{"Bounce", []string{"AnyRolling"}}, {"Rolling", []string{"AnyBounce"}}, {"All", nil},
	} {
		list = append(list,
			kernel{method: "WeighManifolds", variant: v.name, off: v.off},
			kernel{method: "solveManifold", variant: v.name, off: v.off, arguments: []uint32{0}},
			kernel{method: "solveManifold", variant: v.name + "Following", off: v.off, arguments: []uint32{allSet}})
	}
	return list
}

// bodyKernels lists those that gather a body's pushes. Each has a variant for the bodies that have locks.
func bodyKernels() (list []kernel) {
	for _, method := range []string{"StartBodies", "MoveBodies", "PushJointedBodies", "MoveFreeBodies"} {
		list = append(list, kernel{method: method, off: []string{"AnyLocks"}, ahead: gatherAhead, diverges: true},
			kernel{method: method, variant: "Locked", ahead: gatherAhead, diverges: true})
	}
	return list
}

const output = "cpuref/vector_amd64.s"

// main runs in the folder of the kernels.
func main() {
	const module = "../../.."
	assembly, err := translate(module)
	if err == nil {
		err = os.WriteFile(filepath.Join(module, output), []byte(assembly), 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// unsupported is the panic with which a translation gives up on something that has no one place.
func unsupported(what string) *frontend.Refusal {
	return &frontend.Refusal{Reason: "cannot vectorize " + what}
}

func translate(module string) (string, error) {
	source, err := frontend.Load(module, nil, "./cpuref")
	if err != nil {
		return "", err
	}
	var out strings.Builder
	out.WriteString("// Code generated by internal/gen/vectorize. DO NOT EDIT.\n\n//go:build !purego\n\n#include \"go_asm.h\"\n#include \"textflag.h\"\n")
	constants := constantPool{}
	err = frontend.Catch(func() {
		for _, k := range kernels {
			traced, _ := traceForReaders(source, k)
			out.WriteString(emitFunction(k, schedule(traced), &constants))
		}
	})
	return out.String() + constants.String(), err
}
