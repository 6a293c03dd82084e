package parity

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/gpusim/gpusim/internal/engine/device"
	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/engine/pipeline"
)

// Difference is the first word in which two back ends disagree.
type Difference struct {
	Step   int       // the step being taken, counted from 1
	Kernel string    // as timings name it
	Pass   int       // which of that kernel's runs in the step, counted from 1
	Buffer string    // one that the kernel wrote
	Record int       // its index in that buffer
	Bodies []int     // the indices of the bodies that the record is about, if any
	Names  []string  // from [Check], each of those bodies as its scene knows it: 3, or 3 "ball"
	Field  string    // empty in a buffer of plain numbers
	Values [2]string // what the first back end had, and the second

	backends [2]string
}

// Error names the place and both values.
func (d *Difference) Error() string {
	var about string
	switch len(d.Bodies) {
	case 1:
		about = ", body " + d.name(0)
	case 2:
		about = ", bodies " + d.name(0) + " and " + d.name(1)
	}
	if d.Field != "" {
		about += ", field " + d.Field
	}
	return fmt.Sprintf("kernel %s (pass %d), buffer %s[%d]%s: %s has %s, %s has %s",
		d.Kernel, d.Pass, d.Buffer, d.Record, about, d.backends[0], d.Values[0], d.backends[1], d.Values[1])
}

func (d *Difference) name(i int) string {
	if i < len(d.Names) {
		return d.Names[i]
	}
	return fmt.Sprint(d.Bodies[i])
}

// compare holds the counters, and every buffer that the job's one kernel writes, side against side.
func (l *lockstep) compare(job *device.Job, counters [2]layout.Counters) error {
	for side := range l.words {
		l.words[side] = append(l.words[side][:0], layout.WordsOf(&counters[side])...)
	}
	if d := l.firstDifference("counters", reflect.TypeFor[layout.Counters]()); d != nil {
		return d
	}
	for _, b := range job.Kernels[0].Writes {
		if b == job.Kernels[0].Unfinished || b.Private {
			continue
		}
		records, err := l.definedRecords(job.Kernels[0], b, &job.Params, &counters[0])
		if err == nil {
			err = l.readDefined(b, records, &job.Params)
		}
		if err != nil {
			return err
		}
		if d := l.firstDifference(b.Name, b.Record); d != nil {
			if d.Bodies, err = l.bodiesOf(b, d.Record, int(counters[0].Manifolds)); err != nil {
				return err
			}
			return d
		}
	}
	return nil
}

// definedRecords is how many of a buffer's first records the kernels have given a meaning.
func (l *lockstep) definedRecords(k *device.Kernel, b *layout.Buffer, p *layout.Params, c *layout.Counters) (int, error) {
	switch {
	case b == layout.Tallies && p.Tallying == 0, b == layout.WakeFlags && (k == pipeline.Predict || k == pipeline.RedirectBodies) && p.Sleepers == 0:
		return 0, nil
	case b == layout.Pushes && k == pipeline.AdoptManifolds: // the joints' come next
		return int(c.Manifolds), nil
	case k == pipeline.ApplyEdits: // a body that is being added may still wait for its first
		return l.bodiesUpToLastEdited(p)
	case b == layout.Links:
		links, err := l.word(layout.LinkStarts, int(p.Bodies), 0)
		return int(links), err
	}
	return layout.InUse(b.Per, p, c) + b.Extra, nil
}

func (l *lockstep) bodiesUpToLastEdited(p *layout.Params) (bodies int, err error) {
	edits := make([]layout.Edit, p.Items)
	err = l.Read(layout.Edits, 0, layout.Words(edits))
	for i := range edits {
		bodies = max(bodies, int(edits[i].Body)+1)
	}
	return bodies, err
}

// readDefined reads both sides, and evens out what may differ between them.
func (l *lockstep) readDefined(b *layout.Buffer, records int, p *layout.Params) error {
	size := b.RecordBytes() / 4
	var verdicts []uint32
	if b == layout.Contacts {
		verdicts = make([]uint32, records)
		if err := l.Read(layout.Verdicts, 0, verdicts); err != nil {
			return err
		}
	}
	parked, err := l.parkedGroups(b, p)
	if err != nil {
		return err
	}
	return l.both(func(side int, s device.Store) error {
		words := slices.Grow(l.words[side][:0], records*size)[:records*size]
		l.words[side] = words
		err := s.Read(b, 0, words)
		switch b {
		case layout.Pending, layout.Breaks, layout.Roused:
			slices.Sort(words)
		case layout.Findings:
			pipeline.SortFindings(layout.Records[layout.Finding](words))
		case layout.Overlaps:
			pipeline.SortOverlaps(layout.Records[layout.Overlap](words))
		}
		for group, isParked := range parked {
			if first := group * int(layout.GroupSlots); isParked && first < records {
				clear(words[first*size : min(first+int(layout.GroupSlots), records-b.Extra)*size])
			}
		}
		for i, verdict := range verdicts {
			if verdict != layout.PairNear {
				clear(words[i*size:][:size])
			}
		}
		return err
	})
}

// parkedGroups marks the groups of bodies whose working memory in a buffer may never have been written.
func (l *lockstep) parkedGroups(b *layout.Buffer, p *layout.Params) ([]bool, error) {
	if b.Per != layout.PerBody && b.Per != layout.PerJointedBody || b.Role == layout.Evolving || p.ActiveBodies == p.Bodies {
		return nil, nil
	}
	active := make([]uint32, layout.GroupsOf(int(p.ActiveBodies)))
	if err := l.Read(layout.BodyGroups, 0, active); err != nil {
		return nil, err
	}
	parked := slices.Repeat([]bool{true}, layout.GroupsOf(int(p.Bodies)))
	for _, group := range active {
		parked[group] = false
	}
	return parked, nil
}

func (l *lockstep) firstDifference(buffer string, record reflect.Type) *Difference {
	for i, word := range l.words[0] {
		if word == l.words[1][i] {
			continue
		}
		fields := layout.Describe(record)
		field := fields[i%len(fields)]
		d := &Difference{Buffer: buffer, Record: i / len(fields), Field: strings.TrimPrefix(field.Path, "."), backends: l.names}
		for side, words := range l.words {
			if d.Values[side] = fmt.Sprint(words[i]); field.IsFloat {
				d.Values[side] = fmt.Sprintf("%g (%08x)", math.Float32frombits(words[i]), words[i])
			}
		}
		return d
	}
	return nil
}
