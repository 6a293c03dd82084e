package layout

import "github.com/gpusim/gpusim/internal/engine/fmath"

// ColliderOptions holds the constants of a collider that few worlds need, in its own frame. It means something only
// for a collider that has one of TraitOptions.
type ColliderOptions struct {
	SurfaceVelocity fmath.Vec3
	// Broad is for a concave mesh and its stand-in: a convex collider with two half edges so long meets the latter.
	Broad  float32
	OneWay fmath.Vec3 // of unit length, towards the side from which it stops bodies; or zero
	_      uint32
}

// More bits of a collider's Traits.
const (
	TraitConveyor uint32 = 1 << 16 // it has a surface velocity
	TraitOneWay   uint32 = 1 << 17
	TraitConcave  uint32 = 1 << 18 // a dynamic mesh that collides as its triangles
	TraitStandIn  uint32 = 1 << 19 // the hull of that, which only contacts and fields see
	TraitForms           = TraitConcave | TraitStandIn
	TraitOptions         = TraitConveyor | TraitOneWay | TraitForms
)

// More bits of Anchor.Flags.
const (
	// FlagPassing is the bit of Anchor.Flags that marks a manifold whose one-way collider lets the other through.
	FlagPassing uint32 = 1 << 19
	// FlagInside marks such a manifold while the two overlap.
	FlagInside uint32 = 1 << 20
	// OneWayCosine is the least that a contact's normal has with the direction of a one-way collider that stops it: 84°.
	OneWayCosine float32 = 0.1
)

// OptionsOfColliders is empty in a world without conveyors, one-way colliders or concave meshes.
var OptionsOfColliders = define[ColliderOptions](Buffer{Name: "optionsOfColliders", Per: PerOptionalCollider, Role: Mirrored})
