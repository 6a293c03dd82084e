package cpuref

import (
	"math"
	"math/bits"
	"sync/atomic"
	"unsafe"

	"github.com/gpusim/gpusim/internal/engine/kernels"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// cells is the hierarchy of hashed grids that shaders/parallel/grid.glsl describes.
type cells struct {
	occupied uint64 // a bit for each level in use
	seeking  uint64 // and for each that has a seeker
	levels   [layout.AllLevels]level
	starts   []uint32 // of each bucket's entries
	entries  entries
	copies   uint32
	members  []uint32 // the colliders that are neither empty nor parked
	buckets  []uint32 // by member
	rows     []uint32 // likewise
	levelOf  []uint8  // likewise
}

// grid is what the search for pairs keeps.
type grid struct {
	cells
	neighbourhoods [layout.HomeCount][]neighbourhood // by member

	calm calmPairs

	searches []search // by chunk of entries
	counted  atomic.Int64
	owning   []uint64 // a bit for each collider; all 0 between runs
	owners   []owner
}

type level struct {
	size, scale f.Vec3
	cover       box // of all its bounds
	count       int
}

// isFew holds for a level that is searched more quickly as one cell, as that of walls and the ground is.
func (l *level) isFew() bool { return l.count <= 2*lanes }

type box struct{ low, high f.Vec3 }

func boxOf(b *layout.Bound) box { return box{b.Low, b.High} }

// misses has one branch for six comparisons, which no processor could predict one by one.
func (e *box) misses(low, high *f.Vec3) bool {
	sign := math.Float32bits
	return int32(sign(e.high.X-low.X)|sign(e.high.Y-low.Y)|sign(e.high.Z-low.Z)|sign(high.X-e.low.X)|sign(high.Y-e.low.Y)|sign(high.Z-e.low.Z)) < 0
}

// owner is a collider that is the B of some pairs, and where those start.
type owner struct{ collider, start uint32 }

type pair struct{ a, b uint32 }

type cell struct{ x, y, z int32 }

func (c cell) rowKey() uint32 { return uint32(c.y)<<16 | uint32(c.z)&0xffff }

func (p pair) key() uint64 { return uint64(p.b)<<32 | uint64(p.a) }

func (g *cells) bytes() int64 {
	return 4*int64(cap(g.starts)+cap(g.buckets)+cap(g.rows)+cap(g.members)+cap(g.entries.words)) + int64(cap(g.levelOf))
}

func (g *grid) bytes() int64 {
	bytes := 8 * (cap(g.owning) + cap(g.owners))
	for _, list := range g.neighbourhoods {
		bytes += int(unsafe.Sizeof(neighbourhood{})) * cap(list)
	}
	for _, s := range g.searches {
		bytes += int(unsafe.Sizeof(pair{}))*cap(s.pairs) + int(unsafe.Sizeof(run{}))*cap(s.runs) + 4*cap(s.met)
	}
	return int64(bytes) + g.cells.bytes() + g.calm.bytes()
}

func isSeeker(b *layout.Bound) bool { return b.Traits&(layout.TraitRestless|layout.TraitSensor) != 0 }

func levelOf(b *layout.Bound) uint32 {
	exponent := math.Float32bits(b.High.Sub(b.Low).Greatest()) >> 23
	return min(max(exponent, layout.FinestExponent)-layout.FinestExponent, layout.GridLevels-1) + b.Traits&layout.TraitAsleep/layout.TraitAsleep*layout.GridLevels
}

func (l *level) cellOf(point f.Vec3) cell {
	return cell{cellAlong(point.X, l.scale.X), cellAlong(point.Y, l.scale.Y), cellAlong(point.Z, l.scale.Z)}
}

// cellAlong cannot overflow: bounds lie within a few MaxCoordinate, and no cell is below MinSize.
func cellAlong(coordinate, scale float32) int32 { return int32(f.Floor(coordinate * scale)) }

// bucketOf keeps the cells of a row along X side by side.
func (g *cells) bucketOf(c cell, level uint32) uint32 {
	h := uint32(c.y)*0x9e3779b1 + uint32(c.z)*0x85ebca77 + level*0xc2b2ae3d
	h = (h ^ h>>15) * 0x27d4eb2f
	return (h ^ h>>13 + uint32(c.x)) & uint32(len(g.starts)-2)
}

// layerOf sets the copies of a batch apart within a level.
func (g *cells) layerOf(collider, level uint32) uint32 {
	if g.copies <= 1 {
		return level
	}
	return collider%g.copies*layout.AllLevels + level
}

func (g *cells) build(bounds []layout.Bound) {
	g.levelOf = kernels.Sized(g.levelOf, len(g.members))
	g.measure(bounds)
	g.starts = kernels.Sized(g.starts, layout.GridBuckets(len(g.members))+1)
	g.buckets = kernels.Sized(g.buckets, len(g.members))
	clear(g.starts)
	g.rows = kernels.Sized(g.rows, len(g.members))
	for i, collider := range g.members {
		level := uint32(g.levelOf[i])
		home := g.levels[level].cellOf(bounds[collider].Low)
		g.buckets[i], g.rows[i] = g.bucketOf(home, g.layerOf(collider, level)), home.rowKey()
		g.starts[g.buckets[i]]++
	}
	g.entries.resize(int(kernels.Accumulate(g.starts)))
	for i := len(g.members) - 1; i >= 0; i-- {
		collider := g.members[i]
		g.starts[g.buckets[i]]--
		g.entries.set(g.starts[g.buckets[i]], &entry{boxOf(&bounds[collider]), collider, g.layerOf(collider, uint32(g.levelOf[i])), g.rows[i]})
	}
}

// measure makes each level's cells as large as its largest bound, axis by axis.
func (g *cells) measure(bounds []layout.Bound) {
	for g.seeking = 0; g.occupied != 0; {
		l := &g.levels[bits.TrailingZeros64(g.occupied)]
		l.size, l.count, g.occupied = f.Vec3{}, 0, g.occupied&(g.occupied-1)
	}
	for i, collider := range g.members {
		b := &bounds[collider]
		size, level := b.High.Sub(b.Low), levelOf(b)
		if g.occupied, g.levelOf[i] = g.occupied|1<<level, uint8(level); isSeeker(b) {
			g.seeking |= 1 << level
		}
		l := &g.levels[level]
		if l.count == 0 {
			l.cover = boxOf(b)
		}
		l.size, l.count, l.cover = l.size.Max(size), l.count+1, box{l.cover.low.Min(b.Low), l.cover.high.Max(b.High)}
	}
	for rest := g.occupied; rest != 0; rest &= rest - 1 {
		l := &g.levels[bits.TrailingZeros64(rest)]
		thinnest := f.Max(f.Mul(l.size.Greatest(), layout.ThinnestCell), layout.MinSize)
		l.size = l.size.Max(f.Splat3(thinnest)).Scale(layout.CellSlack)
		l.scale = f.Vec3{X: 1 / l.size.X, Y: 1 / l.size.Y, Z: 1 / l.size.Z}
		if l.isFew() {
			l.scale = f.Vec3{}
		}
	}
}
