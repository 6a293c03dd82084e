package pipeline

import (
	"fmt"

	"github.com/gpusim/gpusim/internal/device"
	"github.com/gpusim/gpusim/internal/layout"
)

var errCutShort = fmt.Errorf("%w: so many bodies crowd one place that the OpenGL driver cut a search short", device.ErrTooLarge)

// appendStep appends the kernels of one step. LinkBodies is the last that can overflow, and
// none up to it writes an Evolving buffer: so a step that did not fit can be run again.
func appendStep(list []*device.Kernel, p *layout.Params, substeps int) []*device.Kernel {
	gather := func(kernel *device.Kernel) {
		if p.ListCapacity > layout.ShortList {
			list = append(list, SumChunks)
		}
		list = append(list, kernel)
	}
	list = append(list, Predict, PlaceColliders, FindPairs, KeepManifolds, MakeManifolds, RankManifolds,
		LinkBodies, AdoptManifolds, IndexManifolds)
	gather(StartBodies)
	list = append(list, WeighManifolds)
	for range substeps {
		list = append(list, SolveManifolds)
		gather(MoveBodies)
	}
	if p.AnyBounce == 0 {
		list = append(list, CommitBodies)
	} else {
		list = append(list, BounceManifolds)
		gather(CommitBodies)
	}
	if p.Events != layout.EventsOff {
		list = append(list, MarkManifolds, MarkEnds, RankMarks, ListEnds, ListEvents)
	}
	return list
}

// Step applies the queued edits and takes one step. After an error the state is as it was.
func (e *Engine) Step(substeps int) error {
	if err := e.Flush(); err != nil {
		return err
	}
	for {
		e.Params.Tallying = min(e.Params.AnyBounce+e.Params.Events, 1)
		e.kernels = appendStep(e.kernels[:0], &e.Params, substeps)
		counters, err := e.run(e.kernels...)
		switch {
		case err != nil:
			return err
		case counters.Overflow == 0:
			e.finishStep(counters)
			return nil
		case counters.CutShort != 0 && counters.Pairs <= e.Params.PairLimit:
			return errCutShort
		}
		if err := e.growFor(counters); err != nil {
			return err
		}
	}
}

func (e *Engine) finishStep(counters layout.Counters) {
	e.Params.OldManifolds, e.Params.AnyLoads = counters.Manifolds, 0
	e.Steps, e.Pairs = e.Steps+1, int(counters.Pairs)
	e.Params.OldTouches, e.events = counters.Touches, layout.InUse(layout.PerEvent, &e.Params, &counters)
	e.Outdate()
	// Long lists cost extra dispatches, which a world should not pay for once they are gone.
	if counters.LongestList == 0 {
		e.stepsWithShortLists++
	} else {
		e.stepsWithShortLists = 0
	}
	if e.stepsWithShortLists > longListPatience {
		e.Params.ListCapacity = layout.ShortList
	}
}

// longListPatience keeps a list that hovers around ShortList from repeating every other step.
const longListPatience = 60
