//go:build cgo && linux

package main

// #include "gpusim.h"
// #include <stdlib.h>
import "C"

import (
	"encoding/json"
	"fmt"
	"math"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/format/infile"
	"github.com/gpusim/gpusim/internal/format/scenefile"
)

// badArgument is the panic of the functions here, which guard makes an error. Every call uses them before it changes anything.
type badArgument string

// maxCount is above any list that fits a device. It catches a negative count, and keeps products with the copies from overflowing.
const maxCount = math.MaxInt32

func length(count C.size_t) int {
	if count > maxCount {
		panic(badArgument(fmt.Sprintf("a count must be at most %d, not %d", maxCount, uint64(count))))
	}
	return int(count)
}

func required[T any](name string, pointer *T) *T {
	if pointer == nil {
		panic(badArgument(name + " must not be NULL"))
	}
	return pointer
}

func list[T any](name string, first *T, count int) []T {
	if count == 0 {
		return []T{}
	}
	return unsafe.Slice(required(name, first), count)
}

func floats(name string, first *C.float, count int) []float32 {
	return list(name, (*float32)(first), count)
}

// floatsOrNil is for an array that may be NULL.
func floatsOrNil(first *C.float, count int) []float32 {
	if first == nil {
		return nil
	}
	return floats("", first, count)
}

func text(name string, first *C.char) string { return C.GoString(required(name, first)) }

// contents copies the bytes, since what is read from them may refer to them.
func contents(data unsafe.Pointer, size C.size_t) []byte {
	if size > math.MaxInt {
		panic(badArgument("size must not be negative"))
	}
	return append([]byte{}, list("data", (*byte)(data), int(size))...)
}

// fragment parses a definition. One that names a file reads it in the working folder.
func fragment(name string, first *C.char) (*scenefile.Fragment, error) {
	return scenefile.NewFragmentReader(infile.Folder{Path: "."}).Parse(name, []byte(text(name, first)))
}

// give hands a list of C's own types to the caller, who frees it.
func give[T any](out *C.gpusim_buffer, items []T) {
	size := len(items) * int(unsafe.Sizeof(*new(T)))
	required("the buffer", out).size = C.size_t(size)
	out.data = C.malloc(C.size_t(size + 1))
	copy(unsafe.Slice((*T)(out.data), len(items)), items)
	*(*byte)(unsafe.Add(out.data, size)) = 0
}

func giveJSON(out *C.gpusim_buffer, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		give(out, data)
	}
	return err
}

// object is a description, as JSON.
type object = map[string]any

func toVector(v [3]C.float) mgl32.Vec3 {
	return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])}
}

func fromVector(v mgl32.Vec3) [3]C.float {
	return [3]C.float{C.float(v[0]), C.float(v[1]), C.float(v[2])}
}

// stateArrays are those of a gpusim_states, each nil where that has NULL.
type stateArrays struct{ positions, rotations, velocities, angularVelocities []float32 }

func arraysOf(s *C.gpusim_states, count int) stateArrays {
	if s == nil {
		return stateArrays{}
	}
	return stateArrays{
		floatsOrNil(s.positions, 3*count), floatsOrNil(s.rotations, 4*count),
		floatsOrNil(s.velocities, 3*count), floatsOrNil(s.angular_velocities, 3*count),
	}
}

// override puts into a state what the arrays have of body i.
func (a stateArrays) override(state *gpusim.BodyState, i int) {
	if a.positions != nil {
		state.Position = mgl32.Vec3(a.positions[3*i:])
	}
	if a.rotations != nil {
		state.Rotation = mgl32.Quat{V: mgl32.Vec3(a.rotations[4*i:]), W: a.rotations[4*i+3]}
	}
	if a.velocities != nil {
		state.Velocity = mgl32.Vec3(a.velocities[3*i:])
	}
	if a.angularVelocities != nil {
		state.AngularVelocity = mgl32.Vec3(a.angularVelocities[3*i:])
	}
}

func (a stateArrays) store(i int, state *gpusim.BodyState) {
	put := func(array []float32, values ...float32) {
		if array != nil {
			copy(array[len(values)*i:], values)
		}
	}
	put(a.positions, state.Position[:]...)
	put(a.rotations, state.Rotation.V[0], state.Rotation.V[1], state.Rotation.V[2], state.Rotation.W)
	put(a.velocities, state.Velocity[:]...)
	put(a.angularVelocities, state.AngularVelocity[:]...)
}
