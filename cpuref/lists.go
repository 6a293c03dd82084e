package cpuref

import (
	"sync/atomic"

	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

func (s *store) noteLongest(lengths []uint32) {
	for _, length := range lengths {
		if length > layout.ShortList {
			s.Counters.LongestList = max(s.Counters.LongestList, length)
		}
	}
}

func (s *store) rankManifolds() {
	ranks := s.Ranks[:s.Counters.Pairs]
	copy(ranks, s.Verdicts)
	s.Counters.Manifolds = kernels.Accumulate(ranks)
}

// rankOffspring stops counting where the pairs could never fit, before the sum can wrap round.
func (s *store) rankOffspring() {
	var sum uint32
	for i, count := range s.Offspring[:s.Counters.Coarse] {
		sum = min(sum+count, s.Params.PairLimit+1)
		s.Offspring[i] = sum
	}
	s.Counters.Pairs = sum
}

// linkBodies fills each list from its end, taking the manifolds last to first, so that it ascends.
func (s *store) linkBodies() {
	starts := s.LinkStarts[:s.Params.Bodies+1]
	for first, end := range s.activeBodies().runs() {
		clear(starts[first:end])
	}
	verdicts := s.Verdicts[:s.Counters.Pairs]
	for i, verdict := range verdicts {
		a, b := &s.Bounds[s.PairsA[i]], &s.Bounds[s.PairsB[i]]
		if (a.Traits|b.Traits)&layout.TraitSensor != 0 {
			continue
		}
		if b.Kind == layout.BodyDynamic {
			starts[b.Body] += verdict
		}
		if a.Kind == layout.BodyDynamic {
			starts[a.Body] += verdict
		}
	}
	s.eachJointLink(func(body, _ uint32) { starts[body]++ })
	s.accumulateLinks()
	s.eachJointLink(func(body, link uint32) {
		starts[body]--
		s.Links[starts[body]] = link
	})
	for i := len(verdicts) - 1; i >= 0; i-- {
		if verdicts[i] == layout.PairApart {
			continue
		}
		a, b, link := &s.Bounds[s.PairsA[i]], &s.Bounds[s.PairsB[i]], 2*(s.Ranks[i]-1)
		if (a.Traits|b.Traits)&layout.TraitSensor != 0 {
			continue
		}
		if b.Kind == layout.BodyDynamic {
			starts[b.Body]--
			s.Links[starts[b.Body]] = link + 1
		}
		if a.Kind == layout.BodyDynamic {
			starts[a.Body]--
			s.Links[starts[a.Body]] = link
		}
	}
}

// accumulateLinks turns the counts of the active groups into their lists' ends. The other groups' starts are read
// only by the other solvers and by the search for a link's body.
func (s *store) accumulateLinks() {
	starts := s.LinkStarts[:s.Params.Bodies+1]
	everyStart := s.Params.Solver != layout.SolverJacobi || s.Params.ListCapacity > layout.ShortList
	var sum uint32
	done := 0
	for first, end := range s.activeBodies().runs() {
		if everyStart {
			fill(starts[done:first], sum)
		}
		s.noteLongest(starts[first:end])
		starts[first] += sum
		sum = kernels.Accumulate(starts[first:end])
		starts[end], done = sum, end
	}
	if !everyStart {
		done = len(starts) - 1
	}
	fill(starts[done:], sum)
}

func fill(words []uint32, value uint32) {
	if len(words) > 0 {
		words[0] = value
	}
	for done := 1; done < len(words); done *= 2 {
		copy(words[done:], words[:done])
	}
}

// indexManifolds first lists the pairs that begin a collider's, since no processor could predict which do.
func (s *store) indexManifolds(first, end int) {
	var heads [chunkSize + 1]uint32
	count, before := 0, layout.None
	if first > 0 {
		before = s.PairsB[first-1]
	}
	for i, b := range s.PairsB[first:end] {
		heads[count] = uint32(first + i)
		count += int(min(b^before, 1))
		before = b
	}
	if count == 0 {
		return
	}
	var start uint32
	if heads[0] > 0 {
		start = s.Ranks[heads[0]-1]
	}
	heads[count] = s.PairsEnd(uint32(end - 1))
	for k, head := range heads[:count] {
		span := layout.Span{Start: start, End: s.Ranks[heads[k+1]-1]}
		s.Owned[s.PairsB[head]], start = span, span.End
	}
}

func (s *store) rankMarks() {
	s.Counters.Marked = kernels.Accumulate(s.Marks[:layout.InUse(layout.PerMark, &s.Params, &s.Counters)])
	if s.Counters.Manifolds > 0 {
		s.Counters.Touches = s.Marks[s.Counters.Manifolds-1]
	}
}

func (s *store) rankPooled() {
	kernels.Accumulate(s.Sorting[:layout.InUse(layout.PerSorting, &s.Params, &s.Counters)])
}

// thenListPending makes a kernel also list the pairs that it left pending, claiming their room at once.
func thenListPending(judge kernel) kernel {
	return func(s *store, first, end int) {
		judge(s, first, end)
		var waiting uint32
		for _, verdict := range s.Verdicts[first:end] {
			waiting += verdict / layout.PairPending
		}
		next := atomic.AddUint32(&s.Counters.Pending, waiting) - waiting
		for i := first; i < end && waiting > 0; i++ {
			if s.Verdicts[i] == layout.PairPending {
				s.Pending[next] = uint32(i)
				next++
			}
		}
	}
}

// eachJointLink visits the joints' links to dynamic bodies that are awake, last to first.
func (s *store) eachJointLink(visit func(body, link uint32)) {
	for i := int(s.Params.Joints) - 1; i >= 0; i-- {
		link := 2 * (s.Counters.Manifolds + uint32(i))
		for side, body := range [2]uint32{s.Joints[i].BodyA, s.Joints[i].BodyB} {
			if body != layout.None && s.Bodies[body].Kind == layout.BodyDynamic && s.Motions[body].LookAhead >= 0 {
				visit(body, link+uint32(side))
			}
		}
	}
}
