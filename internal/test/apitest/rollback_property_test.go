package apitest

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/internal/test/length"
)

// A script is a list of moves, each an edit or a step, that depend on the seed and their number alone.
type script uint64

const scriptMoves = 120

// outcome is what a move leaves to be seen.
type outcome struct {
	events []gpusim.Event
	ids    []gpusim.BodyID
	joints []gpusim.JointID
	hash   uint64
	awake  int
}

// hasActors holds for half the scripts, which have characters, vehicles and fields too.
func (s script) hasActors() bool { return s%4 >= 2 }

func (s script) play(w world, move int) (events []gpusim.Event) {
	d := newDice(uint64(s), uint64(move))
	if d.IntN(2) == 0 {
		return w.steps(oneOf(d, 1, 1, 1, 5))
	}
	if s.hasActors() && d.IntN(3) == 0 {
		w.editActorsAtRandom(d)
	} else {
		if d.IntN(30) == 0 {
			w.add(at(w.funnel(), d.vec(1.5).Add(vec{1, 2, 1})))
		}
		w.editAtRandom(d)
	}
	return nil
}

func (s script) start(t *testing.T, backend gpusim.Backend) world {
	settings := withEvents()
	// Even falling bodies are this slow, so islands sleep and wake all the time.
	settings.Substeps, settings.Sleep, settings.SleepSpeed, settings.SleepTime = 3, s%3 > 0, 12, 0.05
	w := newWorld(t, backend, settings)
	w.heap(25) // near the first capacity, so that buffers grow between a save and its restore
	if s.hasActors() {
		w.addActors(newDice(uint64(s), 1<<33))
	}
	return w
}

// traveller plays a script on either of two worlds, and jumps about in it.
type traveller struct {
	t     *testing.T
	sides [2]side
	side  int
	move  int
	marks []mark
}

type side struct {
	world
	ring  *gpusim.History
	moves map[int]int // at which each step of the ring was saved
}

type mark struct {
	move     int
	snapshot *gpusim.Snapshot
}

func (r *traveller) wander(d dice) {
	here := &r.sides[r.side]
	switch d.IntN(14) {
	case 0:
		r.marks = append(r.marks, mark{r.move, oneOf(d, here.save(), must(parse(here.bytes()))(r.t))})
	case 1, 2, 3:
		check(r.t, here.ring.Save())
		here.moves[here.StepNumber()] = r.move
	case 4:
		if len(r.marks) > 0 {
			m := oneOf(d, r.marks[max(len(r.marks)-2, 0):]...)
			r.side, r.move = d.IntN(2), m.move
			r.stray(d)
			check(r.t, r.sides[r.side].Restore(m.snapshot))
		}
	case 5:
		if oldest, newest := here.ring.Range(); newest >= 0 {
			step := oneOf(d, oldest, newest, newest)
			r.stray(d)
			check(r.t, here.ring.Restore(step))
			r.move = here.moves[step]
		}
	}
}

// stray leaves the script, as a wrong prediction does.
func (r *traveller) stray(d dice) {
	for range d.IntN(5) {
		script(d.Uint64()).play(r.sides[r.side].world, 0)
	}
}

func TestAnyMixOfSavesAndRestoresMatchesTheStraightRun(t *testing.T) {
	var dozes, sensings int
	scripts := length.Pick(4, 24)
	for s := range script(scripts) {
		t.Run(fmt.Sprint("seed ", s), func(t *testing.T) {
			straight, wants := s.start(t, cpu()), make([]outcome, scriptMoves)
			for move := range wants {
				wants[move] = outcome{s.play(straight, move), straight.BodyIDs(), straight.JointIDs(), straight.hash(), straight.Stats().Awake}
				if move > 0 && wants[move].awake < wants[move-1].awake-3 {
					dozes++
				}
				sensings += strings.Count(story(wants[move].events), "*")
			}
			r, d := traveller{t: t, side: int(s % 2)}, newDice(uint64(s), 1<<32)
			for i, backend := range []gpusim.Backend{cpu(), openGPU(t)} {
				w := s.start(t, backend)
				r.sides[i] = side{w, w.history(3), map[int]int{}}
			}
			for played := 0; r.move < scriptMoves; played++ {
				if played < 3*scriptMoves {
					r.wander(d)
				}
				w, want := r.sides[r.side].world, wants[r.move]
				if events := s.play(w, r.move); !slices.Equal(events, want.events) || !slices.Equal(w.BodyIDs(), want.ids) {
					t.Fatalf("move %d gives other bodies, or the events\n%v\nand not\n%v", r.move, events, want.events)
				}
				// A hash applies the queued edits, which a save or a restore must also meet unapplied.
				if d.IntN(3) == 0 && (w.hash() != want.hash || w.Stats().Awake != want.awake || !slices.Equal(w.JointIDs(), want.joints)) {
					t.Fatalf("move %d gives another hash, or other joints", r.move)
				}
				r.move++
			}
			if !bytes.Equal(r.sides[r.side].bytes(), straight.bytes()) {
				t.Error("the last snapshots differ")
			}
		})
	}
	if dozes < scripts || sensings < scripts {
		t.Errorf("islands fell asleep %d times, and sensors gave %d events: the scripts test too little", dozes, sensings)
	}
}
