package pipeline

import (
	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// Engine runs kernels on the buffers of one world, and grows those as they fill.
type Engine struct {
	Store *CountedStore
	// Timings, unless nil, collects the time of every kernel that runs.
	Timings *[]device.Timing
	// Steps is the number taken.
	Steps int
	// Pairs is the broadphase's count in the last step.
	Pairs int

	device              device.Device
	params              layout.Params
	substeps            int
	events              int  // records that the last step left
	breaks              int  // joints that it overloaded
	touches             int  // that it left, even if events have been turned off since
	indexed             bool // layout.Owned spans the manifolds
	trims               int  // how often the buffers have shrunk
	demand              demand
	slotBytes           SlotBytes
	capacity, limit     layout.Counts
	stepsWithShortLists int
	edits               editQueue
	obstacles           obstacleList
	job                 device.Job
	kernels             []*device.Kernel

	batch          *batch // nil for a lone world
	queue          queue
	riders         riders
	sleepCheck     sleepCheck
	unaccounted    int // steps that parking and trimming have yet to count
	active         activity
	parking        parking
	changes        changes
	fields         fieldList
	wheels         wheelList
	queryTree      queryTree
	sleepingDigest sleepingDigest
	collidersOf    func(list []uint32, body uint32) []uint32

	// These are used again by each call.
	fetches         [1]device.Fetch
	places, changed []uint32
	leaves          []layout.Leaf
	states          []layout.State
	parts           []device.Part
	runs            runList

	gears      int
	brokenGear error // why the forest could not place one
}

// New makes the buffers of an empty world.
func New(d device.Device) (*Engine, error) {
	store, err := d.NewStore()
	if err != nil {
		return nil, err
	}
	e := &Engine{Store: &CountedStore{Store: store}, device: d, queue: queue{reach: longestQueue}, limit: LimitsOf(d)}
	e.params.ListCapacity, e.params.PairLimit = layout.ShortList, uint32(e.limit.Pairs)
	e.params.OverlapLimit = uint32(e.limit.Overlaps)
	e.params.ColourCapacity, e.params.ColourRounds = 1, firstColourRounds
	e.SetJointSlots(0)
	first := layout.Counts{Bodies: firstCapacity, Colliders: firstCapacity, Items: firstCapacity, Pairs: firstCapacity, Manifolds: firstCapacity}
	first.Obstacles = firstCapacity
	if err := e.resize(first); err != nil {
		_ = store.Close() // the first error is the one to report
		return nil, err
	}
	return e, nil
}

// Err is nil while the device can be used. It never waits.
func (e *Engine) Err() error { return e.device.Err() }

func (e *Engine) run(kernels ...*device.Kernel) (layout.Counters, error) {
	return e.runJob(device.Job{}, kernels...)
}

// launch runs kernels whose counters say nothing, and so does not wait.
func (e *Engine) launch(kernels ...*device.Kernel) error {
	_, err := e.runJob(device.Job{Queued: e.Timings == nil}, kernels...)
	return err
}

// runAndRead also reads a buffer's first records, in the same wait.
func (e *Engine) runAndRead(buffer *layout.Buffer, words []uint32, kernels ...*device.Kernel) (layout.Counters, error) {
	e.fetches[0] = device.Fetch{Buffer: buffer, Words: words}
	defer clear(e.fetches[:])
	return e.runJob(device.Job{Fetches: e.fetches[:]}, kernels...)
}

func (e *Engine) runJob(job device.Job, kernels ...*device.Kernel) (layout.Counters, error) {
	job.Params, job.Kernels, job.Step, job.Timings = e.params, append(e.job.Kernels[:0], kernels...), e.Steps+1, e.Timings
	job.Params.Phase = uint32(e.Steps)
	e.job = job
	if e.Timings == nil {
		return e.Store.Run(&e.job)
	}
	earlier := len(*e.Timings)
	counters, err := e.Store.Run(&e.job)
	params, finished := e.params, uint32(0)
	for i := earlier; i < len(*e.Timings); i++ {
		timing, counted := &(*e.Timings)[i], counters
		// Only the counts of a queue's last step are known, and they stand for those of the others.
		if finished < counters.Steps {
			counted = counters.OfLastFinished()
		}
		timing.Step, timing.Bytes = job.Step+int(finished), traffic(timing.Kernel, &params, &counted, e.device.Capabilities())
		if timing.Kernel.EndsStep && finished < counters.Steps {
			finished++
			params.Follow(&counters)
		}
	}
	return counters, err
}

// ReadStates calls visit with the state of each picked body, in order.
func (e *Engine) ReadStates(picks []uint32, visit func(i int, state *layout.State)) error {
	if err := e.Flush(); err != nil || e.readRidden(picks, visit) {
		return err
	}
	e.states = extended(e.states, min(len(picks), maxBatch))
	states := e.states
	for first := 0; first < len(picks); first += maxBatch {
		batch := picks[first:min(first+maxBatch, len(picks))]
		if err := e.writeBatch(layout.Picks, e.indicesOf(batch)); err != nil {
			return err
		}
		if _, err := e.runAndRead(layout.States, layout.Words(states[:len(batch)]), PickStates); err != nil {
			return err
		}
		for i := range batch {
			visit(first+i, &states[i])
		}
	}
	return nil
}

// maxBatch bounds the memory that edits and reads take, however many there are.
const maxBatch = 1 << 16

// writeBatch uploads the items for the next kernels.
func (e *Engine) writeBatch(buffer *layout.Buffer, words []uint32) error {
	items := 4 * len(words) / buffer.RecordBytes()
	if err := e.Reserve(layout.Counts{Items: items}); err != nil {
		return err
	}
	if err := e.Store.Write(buffer, 0, words); err != nil {
		return err
	}
	e.params.Items = uint32(items)
	return nil
}
