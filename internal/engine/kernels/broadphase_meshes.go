package kernels

import (
	"math/bits"

	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// A pair with a mesh is replaced by a pair for each node, up to RefineLevels further down, that its other
// collider can reach in the step. So however many triangles a body covers, a thread finds only a few,
// and the pairs stay sorted. The short round comes first, while they are fewest.

// A walk that tests four nodes at a time against the collider's box and ball.
type descent struct {
	search    meshSearch
	centre    f.Vec3
	radius    float32
	triangles uint32
	node      uint32 // whose children are next
	waiting   uint32 // four bits for each level above the lowest: its nodes that are yet to be opened
}

func lowestBelow(node uint32) uint32 {
	return (depthOf(node) - 1) / layout.RefineLevels * layout.RefineLevels
}

func (s *State) descentOf(coarse *layout.Coarse) descent {
	b := &s.Placements[coarse.B]
	near, extent, radius := approachOf(&s.Placements[coarse.A], b), b.HalfSize, b.HalfSize.X
	if b.Shape != layout.ShapeSphere {
		extent, radius = near.axes.Extent(b.HalfSize).Min(f.Splat3(b.Radius)), b.Radius
	}
	mesh, lowest := s.Colliders[coarse.A].Data, lowestBelow(coarse.Node)
	search := searchAround(mesh, coarse.Node, lowest, near.apart, extent.Add(f.Splat3(near.margin+near.sweep)), near.velocity.Scale(s.Params.Timestep))
	radius += s.reachOf(&near)
	radius += f.Mul(near.apart.Abs().Greatest()+radius, layout.Rounding)
	return descent{search, near.apart, radius, indexOf(s.Geometry[mesh].Word), coarse.Node, 0}
}

func meetsBound(d *descent, low, high f.Vec3) bool {
	beyond := low.Sub(d.centre).Max(d.centre.Sub(high)).Max(f.Vec3{}).Snap()
	between := low.Sub(d.search.high).Max(d.search.low.Sub(high))
	return between.Greatest() < layout.Tiny && beyond.Dot(beyond) <= f.Mul(d.radius, d.radius)
}

// Whether the ball stays clear of a triangle's plane, or of the circle that it cuts from that, of one edge. Rounding can
// turn the normal of a sliver too far to tell.
func missesTriangle(d *descent, a, b, c f.Vec3) bool {
	corners, area := [3]f.Vec3{a, b, c}, b.Sub(a).Cross(c.Sub(a))
	normal, longest := unitOr(area, f.Vec3{}), b.Sub(a).Abs().Max(c.Sub(a).Abs()).Greatest()
	height, radius := normal.Dot(d.centre.Sub(a)), d.radius+f.Mul(layout.SliverRounding, longest)
	circle := f.Mul(radius, radius) - f.Mul(height, height)
	excess := -circle
	for k := range 3 {
		edge := corners[(k+1)%3].Sub(corners[k])
		beyond := f.Max(edge.Cross(normal).Dot(d.centre.Sub(corners[k])), 0)
		excess = f.Max(excess, f.Mul(beyond, beyond)-f.Mul(circle, edge.Dot(edge)))
	}
	least := f.Mul(layout.SliverShare, f.Mul(longest, longest))
	return excess >= layout.TinySquared && normal.Dot(area) > least
}

func (s *State) nearCells(d *descent) (near uint32) {
	g, depth, first := s.fieldAt(d.search.mesh), depthOf(d.node)-1, 4*indexOf(d.node)
	for k := range uint32(4) {
		low, high, exists := s.boundCells(&g, depth, first+k)
		if depth == 0 {
			c := s.fieldCorners(&g, first+k)
			low.Y, high.Y = f.Min(f.Min(c[0].Y, c[1].Y), c[2].Y), f.Max(f.Max(c[0].Y, c[1].Y), c[2].Y)
			exists = exists && !missesTriangle(d, c[0], c[1], c[2])
		}
		if meetsBound(d, low, high) && exists {
			near |= 1 << k
		}
	}
	return near
}

// A bit for each.
func (s *State) nearChildren(d *descent) (near uint32) {
	if s.isField(d.search.mesh) {
		return s.nearCells(d)
	}
	depth, first := depthOf(d.node)-1, 4*indexOf(d.node)
	last, start, stride := (d.triangles-1)>>(2*depth), layout.MeshHeader, uint32(3)
	if depth > 0 {
		start, stride = s.Geometry[d.search.mesh+depth].Word, 2
	}
	for k := range uint32(4) {
		at := d.search.mesh + start + stride*min(first+k, last)
		low, high, exists := s.Geometry[at].Vector, s.Geometry[at+1].Vector, first+k <= last
		if depth == 0 {
			third := s.Geometry[at+2].Vector
			exists = exists && !missesTriangle(d, low, high, third)
			low, high = low.Min(high).Min(third), low.Max(high).Max(third)
		}
		if meetsBound(d, low, high) && exists {
			near |= 1 << k
		}
	}
	return near
}

func nextWaiting(d *descent) uint32 {
	next := uint32(bits.TrailingZeros32(d.waiting))
	depth := d.search.lowest + 1 + next>>2
	d.waiting &= d.waiting - 1
	return depth<<layout.LevelShift | (indexOf(d.node)>>(2*(depth+1-depthOf(d.node))))<<2 | next&3
}

// Marks has a bit for each of the 256 nodes that a round can find.
type Marks [8]uint32

// A short round starts at the root, and so at bit 0 too.
func (s *State) marksBelow(coarse *layout.Coarse) (found Marks) {
	d := s.descentOf(coarse)
	for {
		near, above := s.nearChildren(&d), depthOf(d.node)-1-d.search.lowest
		if above > 0 {
			d.waiting |= near << (4*above - 4)
		} else {
			place := 4 * indexOf(d.node) & 255
			found[place>>5] |= near << (place & 31)
		}
		if d.waiting == 0 {
			return found
		}
		d.node = nextWaiting(&d)
	}
}

func (s *State) coarsePairAt(i uint32) layout.Coarse {
	return layout.Coarse{A: s.PairsA[i], B: s.PairsB[i], Node: s.PairNodes[i]}
}

// SetAside saves a pair from being overwritten, and returns whether it has nodes below it.
func (s *State) SetAside(i uint32) bool {
	if i == 0 {
		s.Counters.Coarse = s.Counters.Pairs
	}
	s.CoarsePairs[i] = s.coarsePairAt(i)
	return depthOf(s.PairNodes[i]) > 0
}

// CountOf counts the marks.
func CountOf(found *Marks) (count uint32) {
	for _, word := range found {
		count += uint32(bits.OnesCount32(word))
	}
	return count
}

// CountOffspring sets each pair aside, and counts those that will replace it.
func (s *State) CountOffspring(i uint32) {
	count := uint32(1)
	if s.SetAside(i) {
		coarse := s.coarsePairAt(i)
		if IsCalm(coarse.Node) {
			count = s.CountCalm(&coarse)
		} else {
			found := s.marksBelow(&coarse)
			count = CountOf(&found)
		}
	}
	s.Offspring[i] = count
}

func (s *State) offspringBefore(i uint32) uint32 {
	if i == 0 {
		return 0
	}
	return s.Offspring[i-1]
}

// ListOffspring writes a pair for each mark.
func (s *State) ListOffspring(i uint32, coarse *layout.Coarse, found *Marks) {
	pair, lowest := s.offspringBefore(i), lowestBelow(coarse.Node)
	first := lowest<<layout.LevelShift | indexOf(coarse.Node)<<(2*(depthOf(coarse.Node)-lowest))
	for k, word := range found {
		for ; word != 0; word &= word - 1 {
			s.PairsA[pair], s.PairsB[pair], s.PairNodes[pair] = coarse.A, coarse.B, first+uint32(32*k+bits.TrailingZeros32(word))
			pair++
		}
	}
}

// Descends holds for a node that has others below it.
func Descends(node uint32) bool { return depthOf(node) > 0 && !IsCalm(node) }

// RefinePairs writes the pairs that CountOffspring counted, now that they have their places.
func (s *State) RefinePairs(i uint32) {
	coarse := s.CoarsePairs[i]
	switch {
	case Descends(coarse.Node):
		found := s.marksBelow(&coarse)
		s.ListOffspring(i, &coarse, &found)
	case IsCalm(coarse.Node):
		s.listCalm(i, &coarse)
	default:
		pair := s.offspringBefore(i)
		s.PairsA[pair], s.PairsB[pair], s.PairNodes[pair] = coarse.A, coarse.B, coarse.Node
	}
}

// A collider that lies calm on a mesh needs no pair but those of its manifolds; see FindKin. So it descends no tree. Its
// node has CalmNode and the index of the first of them, and a depth that runs out in the last round.

// It is None for a collider that has more manifolds than one thread should list. A level is mostly added first, so
// the search starts at the front.
func (s *State) leadingManifold(a, b uint32) uint32 {
	span := s.Owned[b]
	first, end := span.Start, min(span.End, s.Params.OldManifolds)
	if end > first+layout.ShortList {
		end = first
	}
	for first < end && s.Anchors[first].A < a {
		first++
	}
	if first >= end || s.Anchors[first].A != a || s.Anchors[first].B != b {
		first = layout.None
	}
	return first
}

// RootPairs starts each pair that has a mesh at the root of its tree, unless it is calm.
func (s *State) RootPairs(i uint32) {
	a, b, node := s.PairsA[i], s.PairsB[i], uint32(0)
	if mesh := &s.Colliders[a]; mesh.Shape == layout.ShapeMesh {
		node = s.rootOf(mesh.Data)
		first := s.leadingManifold(a, b)
		var unused renewal //glsl:unset
		if first < layout.CalmNode && s.keepKin(first|Leading|Borrowed, &unused) == layout.PairApart {
			node = s.Params.Refinements*layout.RefineLevels<<layout.LevelShift | layout.CalmNode | first
		}
	}
	s.PairNodes[i] = node
}

// IsCalm holds for the node of a calm pair.
func IsCalm(node uint32) bool { return node&layout.CalmNode != 0 }

// CountCalm counts the pairs that replace a calm one.
func (s *State) CountCalm(coarse *layout.Coarse) uint32 {
	if lowestBelow(coarse.Node) > 0 {
		return 1
	}
	first := coarse.Node & (layout.CalmNode - 1)
	end, last := first, min(s.Owned[coarse.B].End, s.Params.OldManifolds)
	triangles := indexOf(s.Geometry[s.Colliders[coarse.A].Data].Word) // a snapshot may name any
	for end < last && s.Anchors[end].A == coarse.A && s.Anchors[end].Triangle < triangles {
		end++
	}
	return end - first
}

func (s *State) listCalm(i uint32, coarse *layout.Coarse) {
	start, first := s.offspringBefore(i), coarse.Node&(layout.CalmNode-1)
	for pair := start; pair < s.Offspring[i]; pair++ {
		node := coarse.Node - layout.RefineLevels<<layout.LevelShift
		if depthOf(node) == 0 {
			node = s.Anchors[first+(pair-start)].Triangle
		}
		s.PairsA[pair], s.PairsB[pair], s.PairNodes[pair] = coarse.A, coarse.B, node
	}
}
