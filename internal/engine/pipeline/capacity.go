package pipeline

import (
	"errors"
	"fmt"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

const (
	firstCapacity = 64
	// largeCount is where spare room begins to cost more than growing again does.
	largeCount        = 1 << 16
	firstColourRounds = 4
	// crowded is more neighbours than a body has in any pile.
	crowded = 100
	// maxRecords keeps the index of any quad within 32 bits.
	maxRecords = 1 << 27
)

// LimitsOf finds the greatest counts whose buffers a device can address.
func LimitsOf(d device.Device) layout.Counts {
	limit := func(extent layout.Extent) int {
		records := int64(maxRecords)
		for _, b := range layout.Buffers {
			if b.Per == extent {
				records = min(records, d.MaxBufferBytes()/d.Capabilities().RecordBytes(b)-int64(b.Extra))
			}
		}
		return int(records - records%int64(layout.TileSize))
	}
	return layout.Counts{
		Bodies: min(limit(layout.PerBody), layout.MaxBodies), Colliders: min(limit(layout.PerCollider), layout.MaxBodies), Data: limit(layout.PerDatum),
		Items: limit(layout.PerItem), Pairs: limit(layout.PerPair), Manifolds: min(limit(layout.PerManifold), limit(layout.PerEvent)/2),
		Leaves: limit(layout.PerNode) / 2, Queries: limit(layout.PerQuery), Overlaps: limit(layout.PerOverlap),
		Fields: limit(layout.PerField), Wheels: limit(layout.PerWheel), Characters: limit(layout.PerCharacter), Probes: limit(layout.PerAsked), Findings: limit(layout.PerFinding),
		Joints: min(limit(layout.PerJoint), layout.MaxJoints), Members: limit(layout.PerMember), Obstacles: limit(layout.PerSweptBound) / 2,
		SleepingManifolds: limit(layout.PerSleeping),
	}
}

// Reserve makes room for at least the given counts, with some to spare if memory allows.
func (e *Engine) Reserve(need layout.Counts) error {
	roomy, err := e.grown(need, 4)
	if err == nil && roomy != e.capacity {
		if err = e.resize(roomy); errors.Is(err, device.ErrOutOfMemory) {
			tight, _ := e.grown(need, 1<<30)
			err = e.resize(tight)
		}
	}
	if err == nil {
		e.demand.note(need)
	}
	return err
}

// withSpare adds one part in spare, in whole tiles.
func withSpare(need, spare int) int {
	const tile = int(layout.TileSize)
	if need > largeCount {
		spare = max(spare, 16)
	}
	return (need + need/spare + tile - 1) / tile * tile
}

// SlotBytes is the memory that the host keeps for each slot of its tables.
type SlotBytes struct{ Body, Collider, Joint int64 }

// ownSlotBytes is roughly the engine's share: marks, chains of edits, homes, and lists of slots.
var ownSlotBytes = SlotBytes{Body: 32, Collider: 24}

// SetSlotBytes has each later growth count what the tables keep, beside the buffers.
func (e *Engine) SetSlotBytes(tables SlotBytes) { e.slotBytes = tables }

func (e *Engine) hostBytesFor(c layout.Counts) (bytes int64) {
	for _, each := range [...]SlotBytes{e.slotBytes, ownSlotBytes} {
		bytes += int64(c.Bodies)*each.Body + int64(c.Colliders)*each.Collider + int64(c.Joints)*each.Joint
	}
	return bytes / int64(max(c.Batch.Copies, 1))
}

// grown returns the capacity that holds need, and one part in spare more.
func (e *Engine) grown(need layout.Counts, spare int) (layout.Counts, error) {
	var err error
	grow := func(what string, need, capacity, limit int) int {
		switch {
		case need <= capacity:
			return capacity
		case need > limit && err == nil:
			err = fmt.Errorf("%w: it holds at most %d %s in one world, and this one needs more", device.ErrTooLarge, limit, what)
		}
		// A large count that leaps, as when a scene is loaded, mostly stays there. One that creeps goes on.
		if need > max(largeCount, 2*capacity) {
			return min(withSpare(need, max(spare, 64)), limit)
		}
		return min(withSpare(need, spare), limit)
	}
	have, limit := e.capacity, e.limit
	counts := layout.Counts{
		Bodies:            grow("bodies", need.Bodies, have.Bodies, limit.Bodies),
		Colliders:         grow("bodies and parts", need.Colliders, have.Colliders, limit.Colliders),
		Data:              grow("16-byte records of hulls and meshes", need.Data, have.Data, limit.Data),
		Items:             grow("edits", need.Items, have.Items, limit.Items),
		Pairs:             grow("pairs of nearby bodies", need.Pairs, have.Pairs, limit.Pairs),
		Manifolds:         grow("manifolds", need.Manifolds, have.Manifolds, limit.Manifolds),
		Leaves:            grow("bodies to query", need.Leaves, have.Leaves, limit.Leaves),
		Queries:           grow("queries", need.Queries, have.Queries, limit.Queries),
		Overlaps:          grow("overlaps of one batch", need.Overlaps, have.Overlaps, limit.Overlaps),
		Characters:        grow("characters", need.Characters, have.Characters, limit.Characters),
		Fields:            grow("fields", need.Fields, have.Fields, limit.Fields),
		Wheels:            grow("wheels", need.Wheels, have.Wheels, limit.Wheels),
		Probes:            grow("queries", need.Probes, have.Probes, limit.Probes),
		Findings:          grow("hits of one batch", need.Findings, have.Findings, limit.Findings),
		Joints:            grow("joints", need.Joints, have.Joints, limit.Joints),
		Members:           grow("jointed bodies, with one more for each joint to the ground and two for each that closes a loop,", need.Members, have.Members, limit.Members),
		Obstacles:         grow("static, kinematic and bullet bodies and parts", need.Obstacles, have.Obstacles, limit.Obstacles),
		SleepingManifolds: grow("manifolds", need.SleepingManifolds, have.SleepingManifolds, limit.SleepingManifolds),
		Coloured:          max(need.Coloured, have.Coloured),
		Bouncy:            max(need.Bouncy, have.Bouncy),
		Batch:             need.Batch.Max(have.Batch),
		HostBytes:         have.HostBytes,
		Rolling:           max(need.Rolling, have.Rolling),
		Optional:          max(need.Optional, have.Optional),
	}
	if counts.Batch.Copies > 0 { // a leaf takes room in every copy
		counts.Leaves, counts.Obstacles = max(need.Leaves, have.Leaves), max(need.Obstacles, have.Obstacles)
	}
	// Events then cannot overflow, which they would do only once the step is committed.
	if need.Touches > 0 || have.Touches > 0 {
		counts.Touches = counts.Manifolds
	}
	return counts, err
}

func (e *Engine) resize(capacity layout.Counts) error {
	capacity.HostBytes = e.hostBytesFor(capacity)
	if err := e.Store.Reserve(capacity); err != nil {
		return err
	}
	e.setCapacity(capacity)
	return nil
}

func (e *Engine) setCapacity(capacity layout.Counts) {
	e.capacity = capacity
	e.params.PairCapacity, e.params.ManifoldCapacity = uint32(capacity.Pairs), uint32(capacity.Manifolds)
	e.params.OverlapCapacity = uint32(capacity.Overlaps)
	e.params.FindingCapacity = uint32(capacity.Findings)
}

// growFor makes room for what a run that overflowed has counted.
func (e *Engine) growFor(counters layout.Counters) error {
	before, paramsBefore := e.capacity, e.params
	need := layout.Counts{
		Pairs: int(min(counters.Pairs, maxRecords+1)), Manifolds: int(counters.Manifolds), Overlaps: int(min(counters.Overlaps, maxRecords+1)),
		Findings: int(min(counters.Findings, maxRecords+1)),
	}
	if err := e.Reserve(need); err != nil {
		if each := 2 * need.Pairs / max(int(e.params.Colliders), 1); each > crowded {
			return fmt.Errorf("%w; a body has on average %d or more others or triangles within reach, as when many are put in one place", err, each)
		}
		return err
	}
	for e.params.ListCapacity < min(counters.LongestList, maxRecords) {
		e.params.ListCapacity *= 2
	}
	e.params.ColourCapacity = max(e.params.ColourCapacity, counters.Colours)
	if counters.Uncoloured != 0 {
		e.params.ColourRounds += e.params.ColourRounds / 2
	}
	if e.capacity == before && e.params == paramsBefore {
		return fmt.Errorf("the device reports an overflow that its counters do not explain: %+v", counters)
	}
	return nil
}
