package kernels

import (
	f "github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Sums pushes in the order of their links. A list longer than ShortList is cut into chunks of
// about its square root, the last of which takes the remainder.

func (s *State) sumLinks(start, end uint32) layout.Total {
	var impulse, torque f.Vec3
	var weight, strict, heaviest, tension float32
	for k := start; k < end; k++ {
		link := s.Links[k]
		push := &s.Pushes[link>>1]
		received, turning := push.Impulse, push.TorqueB.With(push.TensionB)
		if link&1 == 0 {
			received, turning = received.Neg(), push.TorqueA.With(push.TensionA)
		}
		torque = torque.Add(turning.XYZ())
		tension += turning.W
		impulse = impulse.Add(received)
		if push.Weight != 0 {
			weight += f.Abs(push.Weight)
			strict -= f.Min(push.Weight, 0)
			heaviest = f.Max(heaviest, f.Abs(push.Weight))
		}
	}
	return layout.Total{Impulse: impulse, Weight: weight, Torque: torque, Strict: strict, Heaviest: heaviest, Tension: tension}
}

func (s *State) linkCount(body uint32) uint32 { return s.LinkStarts[body+1] - s.LinkStarts[body] }

// A body's links to joints come last.
func (s *State) hasJoints(body uint32) bool {
	end := s.LinkStarts[body+1]
	return end != s.LinkStarts[body] && s.Links[end-1] >= 2*s.Counters.Manifolds
}

func chunkLength(count uint32) uint32 {
	size := layout.ChunkGrid
	for size*size < count {
		size *= 2
	}
	return size
}

// Gather sums the pushes on a body.
func (s *State) Gather(body uint32) (total layout.Total) {
	start, end := s.LinkStarts[body], s.LinkStarts[body+1]
	if end-start <= layout.ShortList {
		return s.sumLinks(start, end)
	}
	size := chunkLength(end - start)
	for k := start; k+size <= end; k += size {
		part := &s.Subtotals[(k+layout.ChunkGrid-1)/layout.ChunkGrid]
		total.Impulse, total.Torque = total.Impulse.Add(part.Impulse), total.Torque.Add(part.Torque)
		total.Weight += part.Weight
		total.Strict += part.Strict
		total.Tension += part.Tension
		total.Heaviest = f.Max(total.Heaviest, part.Heaviest)
	}
	return total
}

func (s *State) bodyOfLink(link uint32) uint32 {
	low, high := uint32(0), s.Params.Bodies
	for low < high {
		if middle := (low + high) >> 1; s.LinkStarts[middle+1] <= link {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

func (s *State) sumChunk(link uint32) layout.Total {
	if link >= s.LinkStarts[s.Params.Bodies] {
		return layout.Total{}
	}
	body := s.bodyOfLink(link)
	start, end := s.LinkStarts[body], s.LinkStarts[body+1]
	size := chunkLength(end - start)
	first := link - (link-start)%size
	if end-start <= layout.ShortList || link-first >= layout.ChunkGrid || first+size > end {
		return layout.Total{}
	}
	if first+2*size <= end {
		end = first + size
	}
	return s.sumLinks(first, end)
}

// SumChunks sums the chunks of long lists, so that a tray under thousands of bodies is not one thread's loop.
// Thread i looks at link i·ChunkGrid; the first to land in a chunk sums it.
func (s *State) SumChunks(i uint32) {
	total := s.sumChunk(i * layout.ChunkGrid)
	s.Subtotals[i] = layout.Total{
		Impulse: total.Impulse.Snap(), Weight: f.Snap(total.Weight), Torque: total.Torque.Snap(), Strict: f.Snap(total.Strict), Heaviest: total.Heaviest,
		Tension: f.Snap(total.Tension),
	}
}
