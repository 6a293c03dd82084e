package snapshot

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/gpusim/gpusim/internal/engine/layout"
	"github.com/gpusim/gpusim/internal/format/snapfile"
)

// rows are those of a section, which come next in the file.
type rows struct {
	name   string
	count  int
	fields []snapfile.Field
}

// sections leads from one section of a file to the next. The caller reads the rows of each.
type sections interface {
	// upTo begins a section that has at most so many rows.
	upTo(name string, limit int) rows
	// exactly begins a section whose number of rows follows from what came before.
	exactly(name string, count int) rows
}

// taggedSections are those of format 2.
type taggedSections struct {
	*snapfile.Reader
	next   string // the name of the next section, if it has been read
	peeked bool
}

func (s *taggedSections) peek() string {
	if !s.peeked {
		s.next = s.SectionName()
		s.peeked = true
		if s.next != "" && !slices.Contains(knownSections, s.next) {
			s.Unknown("the section %q", s.next)
		}
	}
	return s.next
}

// upTo gives no rows for a section that the file lacks.
func (s *taggedSections) upTo(name string, limit int) rows {
	if s.peek() != name {
		return rows{name: name}
	}
	s.peeked = false
	return rows{name, s.Count(name, limit), s.Fields()}
}

func (s *taggedSections) exactly(name string, count int) rows {
	section := s.upTo(name, count)
	if section.count != count {
		s.Check(name, fmt.Errorf("there are %d rows, and there must be %d", section.count, count))
	}
	return section
}

// eachRow starts each row from the defaults.
func eachRow[Row any](r *snapfile.Reader, section rows, defaults Row, add func(i int, row *Row) error) {
	readRows(r, section, func(int) Row { return defaults }, add)
}

// readRows stops at the first row that add refuses. A list therefore grows as its rows arrive and pass,
// and a count alone allocates nothing.
func readRows[Row any](r *snapfile.Reader, section rows, start func(i int) Row, add func(i int, row *Row) error) {
	if section.count == 0 {
		return
	}
	decoder := snapfile.NewDecoder[Row](r, section.name, section.fields)
	row := new(Row)
	for i := 0; i < section.count && r.Err() == nil; i++ {
		*row = start(i)
		decoder.Read(row)
		if r.Err() != nil {
			return
		}
		if fault := add(i, row); fault != nil {
			r.Check(fmt.Sprintf("row %d of the %s", i, section.name), fault)
		}
	}
}

func (l *loader[S, P, J]) readFormat2() {
	s := &taggedSections{Reader: l.Reader}
	l.readSettings(s)
	eachRow(l.Reader, s.upTo(bodiesSection, layout.MaxBodies), l.defaultBody(), l.addBody)
	l.readEmptyBodies(s)

	var colliders []uint32
	var last uint32
	eachRow(l.Reader, s.exactly(collidersSection, l.parts), colliderRow{}, func(_ int, row *colliderRow) error {
		last += row.Increment
		colliders = append(colliders, last)
		return nil
	})
	l.readColliders(s, colliders)

	eachRow(l.Reader, s.exactly(bodyStatesSection, l.Tables.Bodies.Len()), bodyStateRow{}, l.addBodyState)
	eachRow(l.Reader, s.upTo(manifoldsSection, math.MaxInt32), manifoldRow{}, l.addManifold)
	l.readTouchesAndSleepers(s)
	eachRow(l.Reader, s.upTo(jointsSection, layout.MaxJoints), jointRow[J]{}, l.addJoint)
	l.readJointSlots(s)
	l.readControls(s)
	l.readWheels(s)
	if s.peek() != "" {
		l.Check(s.next, errors.New("the section is out of order, or there twice"))
	}
}
