package cpuref

import (
	"github.com/gpusim/gpusim/internal/engine/clock"
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// kernel does the work of a kernel's threads from first to end.
type kernel func(s *store, first, end int)

func each(thread func(*kernels.State, uint32)) kernel {
	return func(s *store, first, end int) {
		for i := first; i < end; i++ {
			thread(&s.State, uint32(i))
		}
	}
}

func (s *store) Run(job *device.Job) (layout.Counters, error) {
	if err := s.cpu.checkOpen(); err != nil {
		return layout.Counters{}, err
	}
	if s.Params = job.Params; !job.Continues {
		s.Counters = layout.Counters{}
	}
	if s.Params.Follow(&s.Counters); job.Resumes && s.Counters.Paused != 0 {
		s.Counters.Halted, s.Counters.Paused = 0, 0
	}
	s.cancel = job.Cancel
	defer s.team.dismiss()
	for _, k := range job.Kernels {
		if s.Counters.Halted != 0 || s.isCancelled() {
			break
		}
		if job.Timings == nil {
			s.runKernel(k)
			continue
		}
		start := clock.Now()
		s.runKernel(k)
		*job.Timings = append(*job.Timings, device.Timing{Kernel: k, Dispatches: 1, Time: clock.Since(start)})
	}
	if s.keepColumns(); s.isCancelled() {
		return layout.Counters{}, device.ErrCancelled
	}
	for _, fetch := range job.Fetches {
		copy(fetch.Words, s.arrays[fetch.Buffer].words()[:len(fetch.Words)])
	}
	return s.Counters, s.TakeFault()
}

// isCancelled is asked before each chunk of a kernel, and each island of the exact solver.
func (s *store) isCancelled() bool { return s.cancel != nil && isClosed(s.cancel) }

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

func (s *store) runKernel(k *device.Kernel) {
	s.jointPushes = s.Pushes[min(int(s.Counters.Manifolds), len(s.Pushes)):]
	s.treesOnly = k.Name == "push_jointed_bodies" && s.Params.Loops+s.Params.BallLoops == 0
	switch k.Over {
	case layout.PerTree, layout.PerBallLoop:
		s.inSubsteps = true
	case layout.PerJoint:
		s.keepColumns()
	}
	switch {
	case k.ByResult || k.ByColour:
		byResult[k.Name](s)
	case k.Over == layout.PerTree:
		s.spreadTrees(s.kernelFor(k))
	case k.Over == layout.PerActiveBody:
		s.spreadActive(s.activeBodies(), s.kernelFor(k))
	case k.Over == layout.PerActiveCollider:
		s.spreadActive(s.activeColliders(), s.kernelFor(k))
	default:
		s.spread(layout.InUse(k.Over, &s.Params, &s.Counters), s.kernelFor(k))
	}
	if k.EndsStep {
		s.Params.Follow(&s.Counters)
	}
	if s.Counters.MustHalt(&s.Params) {
		s.Counters.Halted = 1
	}
}

// spreadTrees shares trees out in chunks of about the usual number of members.
func (s *store) spreadTrees(run kernel) {
	groups := (int(s.Params.Trees) + lanes - 1) / lanes
	s.treesInChunk, s.treeKernel = lanes*max(chunkSize*groups/int(s.Params.FirstLoopMember), 1), run
	if s.evex && groups >= 2*s.cpu.threads { // in pairs of groups
		s.treesInChunk += s.treesInChunk % (2 * lanes)
	}
	chunks := (int(s.Params.Trees) + s.treesInChunk - 1) / s.treesInChunk
	s.spread(chunks*chunkSize, (*store).runTreeChunk)
}

func (s *store) runTreeChunk(first, _ int) {
	first = first / chunkSize * s.treesInChunk
	s.treeKernel(s, first, min(first+s.treesInChunk, int(s.Params.Trees)))
}
