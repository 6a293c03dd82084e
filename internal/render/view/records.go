package view

import (
	"reflect"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// The records are exported because their names and fields become the shaders' own.

// Past is a collider's body as it was before the last step.
type Past struct {
	Position    fmath.Vec3
	Generation  uint32
	Rotation    fmath.Vec4
	Speed, Spin float32
	_           [2]uint32
}

// Instance is a collider as it is drawn.
type Instance struct {
	Centre   fmath.Vec3 // from the camera's focus
	Look     uint32     // sRGB in three bytes, then one of flags
	Rotation fmath.Vec4
	HalfSize fmath.Vec3
	Ticket   uint32     // its list in the top byte and its place there in the rest, or None if culled
	Form     fmath.Vec3 // as in a Collider
	Data     uint32     // likewise, with the kind of shape from shapeShift up
}

// Dots are the points of one manifold, from the camera's focus. W is 0 for one not to be shown.
type Dots struct{ A, B, C, D fmath.Vec4 }

// command is an indirect draw, as OpenGL lays it out.
type command struct{ indices, instances, firstIndex, baseVertex, baseInstance uint32 }

// An instance is filed in one list. Each of these groups has a list for each mesh.
const (
	groupSeen   = iota
	groupUnseen // drawn only for its shadow
	groupGlass
	groupCount
)

func bufferOf[T any](name string) *layout.Buffer {
	return &layout.Buffer{Name: name, Record: reflect.TypeFor[T]()}
}

// The renderer's own buffers.
var (
	pasts     = bufferOf[Past]("pasts")         // by collider
	loads     = bufferOf[uint32]("loads")       // by body
	dressed   = bufferOf[Instance]("dressed")   // by collider
	instances = bufferOf[Instance]("instances") // by list
	commands  = bufferOf[uint32]("commands")    // one command for each list
	dots      = bufferOf[Dots]("dots")          // by manifold
)

type buffers = []*layout.Buffer

// The renderer's compute shaders.
var (
	rememberPoses = &device.Kernel{Name: "remember_poses",
		Reads: buffers{layout.Colliders, layout.Poses, layout.Velocities}, Writes: buffers{pasts}}
	sumLoads = &device.Kernel{Name: "sum_loads",
		Reads: buffers{layout.Manifolds, layout.Impulses, layout.Bodies}, Writes: buffers{loads}}
	dressColliders = &device.Kernel{Name: "dress_colliders",
		Reads: buffers{layout.Colliders, layout.Bodies, layout.Poses, layout.Velocities, pasts, loads}, Writes: buffers{dressed, commands}}
	placeWheels = &device.Kernel{Name: "place_wheels",
		Reads: buffers{layout.Wheels, layout.WheelStates}, Writes: buffers{dressed}}
	fileInstances = &device.Kernel{Name: "file_instances",
		Reads: buffers{dressed}, Writes: buffers{instances, commands}}
	placeDots = &device.Kernel{Name: "place_dots",
		Reads: buffers{layout.Manifolds, layout.Impulses, layout.Poses}, Writes: buffers{dots}}

	kernels = []*device.Kernel{rememberPoses, sumLoads, dressColliders, placeWheels, fileInstances, placeDots, placeStruts}
)
