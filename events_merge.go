package gpusim

import (
	"github.com/gpusim/gpusim/internal/layout"
)

// mergeTouches turns the beginnings and ends of manifolds into those of pairs of bodies. A pair was
// touching before the step if one of its touches ended, or goes on without having begun.
func (w *World) mergeTouches(records []layout.Event) error {
	type tally struct{ touches, begun, ended int }
	pairs := map[layout.Couple]tally{}
	for i := range records {
		if r := &records[i]; r.Reports&(layout.ReportBegin|layout.ReportEnd) != 0 {
			t := pairs[ordered(r.Couple)]
			t.begun += int(r.Reports & layout.ReportBegin / layout.ReportBegin)
			t.ended += int(r.Reports & layout.ReportEnd / layout.ReportEnd)
			pairs[ordered(r.Couple)] = t
		}
	}
	if len(pairs) == 0 {
		return nil
	}
	touches, err := w.engine.ReadTouches()
	if err != nil {
		return err
	}
	for i := range touches {
		if t, changed := pairs[ordered(touches[i].Couple)]; changed {
			t.touches++
			pairs[ordered(touches[i].Couple)] = t
		}
	}
	for i := range records {
		r := &records[i]
		if r.Reports&(layout.ReportBegin|layout.ReportEnd) == 0 {
			continue
		}
		t, first := pairs[ordered(r.Couple)]
		delete(pairs, ordered(r.Couple))
		if !first || t.ended > 0 || t.touches > t.begun {
			r.Reports &^= layout.ReportBegin
		}
		if !first || t.touches > 0 {
			r.Reports &^= layout.ReportEnd
		}
	}
	return nil
}

func ordered(c layout.Couple) layout.Couple {
	if c.BodyA > c.BodyB {
		return layout.Couple{BodyA: c.BodyB, BodyB: c.BodyA, GenerationA: c.GenerationB, GenerationB: c.GenerationA}
	}
	return c
}
