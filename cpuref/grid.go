package cpuref

import (
	"math"
	"math/bits"
	"sync/atomic"
	"unsafe"

	f "github.com/gpusim/gpusim/internal/fmath"
	"github.com/gpusim/gpusim/internal/layout"
)

// grid is the hierarchy of hashed grids that shaders/grid.glsl describes.
type grid struct {
	occupied uint32 // a bit for each level in use
	levels   [layout.GridLevels]level
	starts   []uint32 // of each bucket's entries
	entries  []entry
	buckets  []uint32 // by collider

	found   [][]pair // by chunk of entries
	counted atomic.Int64
}

type level struct{ size, scale f.Vec3 }

type entry struct {
	low, high f.Vec3
	collider  uint32
	level     uint32
}

type pair struct{ a, b uint32 }

type cell struct{ x, y, z int32 }

func (g *grid) bytes() int64 {
	bytes := 4*(cap(g.starts)+cap(g.buckets)) + int(unsafe.Sizeof(entry{}))*cap(g.entries)
	for _, pairs := range g.found {
		bytes += int(unsafe.Sizeof(pair{})) * cap(pairs)
	}
	return int64(bytes)
}

func levelOf(size f.Vec3) uint32 {
	exponent := math.Float32bits(size.Greatest()) >> 23
	return min(max(exponent, layout.FinestExponent)-layout.FinestExponent, layout.GridLevels-1)
}

func (l *level) cellOf(point f.Vec3) cell {
	p := point.Mul(l.scale).Within(layout.MaxCell)
	return cell{floor(p.X), floor(p.Y), floor(p.Z)}
}

func floor(x float32) int32 {
	whole := int32(x)
	if float32(whole) > x {
		whole--
	}
	return whole
}

// bucketOf keeps the cells of a row along X side by side.
func (g *grid) bucketOf(c cell, level uint32) uint32 {
	h := uint32(c.y)*0x9e3779b1 + uint32(c.z)*0x85ebca77 + level*0xc2b2ae3d
	h = (h ^ h>>15) * 0x27d4eb2f
	return (h ^ h>>13 + uint32(c.x)) & uint32(len(g.starts)-2)
}

func (g *grid) build(bounds []layout.Bound) {
	g.measure(bounds)
	g.starts = sized(g.starts, layout.GridBuckets(len(bounds))+1)
	g.buckets = sized(g.buckets, len(bounds))
	clear(g.starts)
	for i := range bounds {
		if b := &bounds[i]; b.Kind != layout.BodyAbsent {
			level := levelOf(b.High.Sub(b.Low))
			g.buckets[i] = g.bucketOf(g.levels[level].cellOf(b.Low), level)
			g.starts[g.buckets[i]]++
		}
	}
	g.entries = sized(g.entries, int(accumulate(g.starts)))
	for i := len(bounds) - 1; i >= 0; i-- {
		if b := &bounds[i]; b.Kind != layout.BodyAbsent {
			g.starts[g.buckets[i]]--
			g.entries[g.starts[g.buckets[i]]] = entry{b.Low, b.High, uint32(i), levelOf(b.High.Sub(b.Low))}
		}
	}
}

// measure makes each level's cells as large as its largest bound, axis by axis.
func (g *grid) measure(bounds []layout.Bound) {
	g.occupied, g.levels = 0, [layout.GridLevels]level{}
	for i := range bounds {
		if b := &bounds[i]; b.Kind != layout.BodyAbsent {
			size := b.High.Sub(b.Low)
			level := levelOf(size)
			g.occupied |= 1 << level
			g.levels[level].size = g.levels[level].size.Max(size)
		}
	}
	for rest := g.occupied; rest != 0; rest &= rest - 1 {
		l := &g.levels[bits.TrailingZeros32(rest)]
		thinnest := f.Max(f.Mul(l.size.Greatest(), layout.ThinnestCell), layout.Margin)
		l.size = l.size.Max(f.Splat3(thinnest)).Scale(layout.CellSlack)
		l.scale = f.Vec3{X: 1 / l.size.X, Y: 1 / l.size.Y, Z: 1 / l.size.Z}
	}
}

// sized returns a slice of n elements that holds anything.
func sized[T any](old []T, n int) []T {
	if n > cap(old) {
		return make([]T, n, n+n/4)
	}
	return old[:n]
}
