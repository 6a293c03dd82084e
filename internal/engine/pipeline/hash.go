package pipeline

import (
	"slices"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// groupDigests keeps the hashes of the groups that are parked whole.
type groupDigests struct {
	byGroup  []layout.GroupDigest
	known    bitset
	sum      layout.GroupDigest // of those that are known
	complete bool
}

func (d *groupDigests) forget(group uint32) {
	if d.known.has(group) {
		d.known.put(group, false)
		d.sum.Low -= d.byGroup[group].Low
		d.sum.High -= d.byGroup[group].High
	}
}

func plus(a, b layout.GroupDigest) layout.GroupDigest {
	return layout.GroupDigest{Low: a.Low + b.Low, High: a.High + b.High}
}

// digestParked hashes the groups that have been parked since it last did.
func (e *Engine) digestParked(set *activeSet, kernel *device.Kernel) error {
	d := &set.digests
	if d.complete {
		return nil
	}
	var missing []uint32
	for group := range uint32(layout.GroupsOf(set.slots)) {
		if !d.known.has(group) && !set.hasGroup(group) {
			missing = append(missing, group)
		}
	}
	for batch := range slices.Chunk(missing, maxBatch) {
		if err := e.writeBatch(layout.Picks, batch); err != nil {
			return err
		}
		digests := make([]layout.GroupDigest, len(batch))
		if _, err := e.runAndRead(layout.GroupDigests, layout.Words(digests), kernel); err != nil {
			return err
		}
		d.byGroup = extended(d.byGroup, layout.GroupsOf(set.slots))
		for i, group := range batch {
			d.byGroup[group], d.sum = digests[i], plus(d.sum, digests[i])
			d.known.put(group, true)
		}
	}
	d.complete = true
	return nil
}

// sleepingDigest keeps the hash of the sleeping manifolds.
type sleepingDigest struct {
	sum   layout.GroupDigest
	taken Mark
}

func (e *Engine) digestSleeping() error {
	switch d := &e.sleepingDigest; {
	case e.params.SleepingManifolds == 0:
		*d = sleepingDigest{}
	case d.taken <= e.changes.sleeping:
		sum, err := e.sumOf(HashSleeping)
		if err != nil {
			return err
		}
		*d = sleepingDigest{sum, e.Mark()}
	}
	return nil
}

func (e *Engine) sumOf(kernels ...*device.Kernel) (layout.GroupDigest, error) {
	counters, err := e.run(kernels...)
	return layout.GroupDigest{Low: counters.HashLow, High: counters.HashHigh}, err
}

var hashKernels = []*device.Kernel{HashBodies, HashColliders, HashJoints, HashManifolds}

// Hash sums a hash of every body, collider, joint and manifold. The device works out those that may have changed.
func (e *Engine) Hash() (uint64, error) {
	if e.batch != nil {
		digests, err := e.HashCopies()
		if err != nil {
			return 0, err
		}
		return digests[e.described()].Sum(), nil
	}
	a := &e.active
	err := e.Flush()
	if err == nil {
		err = e.listActive()
	}
	if err == nil {
		err = e.digestParked(&a.bodies, DigestBodies)
	}
	if err == nil {
		err = e.digestParked(&a.colliders, DigestColliders)
	}
	if err == nil {
		err = e.digestSleeping()
	}
	if err != nil {
		return 0, err
	}
	sum, err := e.sumOf(e.withWheels(HashWheels, hashKernels...)...)
	sum = plus(plus(sum, e.sleepingDigest.sum), plus(a.bodies.digests.sum, a.colliders.digests.sum))
	return sum.Sum(), err
}
