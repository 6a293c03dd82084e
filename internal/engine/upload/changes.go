package upload

import (
	"unsafe"

	"github.com/cespare/xxhash/v2"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
	"github.com/gpusim/gpusim/internal/engine/table"
)

// recordDigests tell which records of a page have changed, so that the others stay parked.
type recordDigests []uint64

// replace reports whether the slot had another digest.
func (d *recordDigests) replace(slot uint32, digest uint64) bool {
	*d = extended(*d, int(slot)+1)
	old := (*d)[slot]
	(*d)[slot] = digest
	return old != digest
}

func digestOf[T any](record *T) uint64 {
	return xxhash.Sum64(unsafe.Slice((*byte)(unsafe.Pointer(record)), unsafe.Sizeof(*record)))
}

func (u *Uploader[P, J]) noteBody(index uint32, record *layout.Body, options *layout.BodyOptions) {
	if u.bodyDigests.replace(index, digestOf(record)+digestOf(options)) {
		u.engine.ChangeBody(index, record.Kind)
	}
}

func (u *Uploader[P, J]) noteCollider(index uint32, slot *table.Collider, record *layout.Collider, digestOfRest uint64) {
	role := pipeline.ColliderRole{Body: slot.Body, Sensor: record.Traits&layout.TraitSensor != 0, Bullet: record.Traits&layout.TraitBullet != 0}
	if record.HalfSize.X != 0 {
		role.Kind = u.tables.Bodies.At(slot.Body).Kind
	}
	if u.colliders.digests.replace(index, digestOf(record)+digestOfRest+uint64(role.Kind)) {
		u.engine.ChangeCollider(index, role)
	}
}
