package layout

import (
	"slices"
	"unsafe"
)

// In each substep the CPU's vector kernels would gather a few words from the large records of eight joints.
// So it keeps those words in columns: the same word of eight records side by side.

// Excerpt is some words of a buffer's records, and where among the columns they begin. One that kernels write ends with a whole quad.
type Excerpt struct {
	Of    *Buffer
	First int
	Words []int
	// Runs has Words once more, in runs from the start of a quad.
	Runs []Run
}

// Run is up to four words of a record.
type Run struct{ Offset, Words uint32 }

func wordsAt(offset uintptr, count int) (words []int) {
	for i := range count {
		words = append(words, int(offset/4)+i)
	}
	return words
}

var (
	someJoint Joint
	someState JointState

	pinWords       = slices.Concat(wordsAt(0, 2), wordsAt(unsafe.Offsetof(someJoint.FrameA), 3), wordsAt(unsafe.Offsetof(someJoint.FrameB), 3))
	ballWords      = slices.Concat(pinWords, wordsAt(unsafe.Offsetof(someJoint.Low), 3))
	ballStateWords = slices.Concat(wordsAt(unsafe.Offsetof(someState.Force), 3), wordsAt(unsafe.Offsetof(someState.Held), 4))
	pinStateWords  = slices.Concat(wordsAt(unsafe.Offsetof(someState.Force), 4), wordsAt(unsafe.Offsetof(someState.Held), 4)) // with Credit

	// The rest of a member's, but for those of motors and passive parts.
	memberWords = slices.Concat(wordsAt(unsafe.Offsetof(someJoint.Locked), 4), wordsAt(unsafe.Offsetof(someJoint.FrameA)+16, 4),
		wordsAt(unsafe.Offsetof(someJoint.FrameB)+16, 4), angularWords(unsafe.Offsetof(someJoint.Low), unsafe.Offsetof(someJoint.Damping)))
	memberStateWords = slices.Concat(wordsAt(unsafe.Offsetof(someState.Values)+16, 3), wordsAt(unsafe.Offsetof(someState.Torque), 3),
		wordsAt(unsafe.Offsetof(someState.Held)+16, 4), wordsAt(unsafe.Offsetof(someState.Driven), 8))
)

// angularWords are those of the angular rows in each of some fields.
func angularWords(first, last uintptr) (words []int) {
	for field := first; field <= last; field += unsafe.Sizeof(Rows{}) {
		words = append(words, wordsAt(field+16, 4)...)
	}
	return words
}

// The columns of a tree's members, those that more joints need first; and the columns of a ball that closes a loop.
var (
	memberExcerpts = inARow(
		Excerpt{Of: JointStates, Words: ballStateWords}, Excerpt{Of: Joints, Words: ballWords},
		Excerpt{Of: JointStates, Words: memberStateWords}, Excerpt{Of: Joints, Words: memberWords},
		Excerpt{Of: Joints, Words: angularWords(unsafe.Offsetof(someJoint.Speed), unsafe.Offsetof(someJoint.MotorDamping))},
		Excerpt{Of: JointStates, Words: wordsAt(unsafe.Offsetof(someState.Rates), 8)},
		Excerpt{Of: Fittings, Words: angularWords(0, unsafe.Offsetof(Fitting{}.Rest))})
	PinExcerpts = inARow(
		Excerpt{Of: JointStates, Words: pinStateWords},
		Excerpt{Of: Joints, Words: pinWords}, Excerpt{Of: JointMasses, Words: wordsAt(0, int(unsafe.Sizeof(JointMass{})/4))})

	MemberColumns = ColumnsOf(memberExcerpts)
	PinColumns    = ColumnsOf(PinExcerpts)
)

// ExcerptsFor lists the columns of members that have at most some rows.
func ExcerptsFor(rows uint32) []Excerpt {
	switch {
	case rows&RowsFitted != 0:
		return memberExcerpts
	case rows>>DrivenShift&AllRows != 0:
		return memberExcerpts[:5]
	case rows != BallRows:
		return memberExcerpts[:4]
	}
	return memberExcerpts[:2]
}

func inARow(excerpts ...Excerpt) []Excerpt {
	first := 0
	for i := range excerpts {
		e := &excerpts[i]
		e.First, first = first, first+len(e.Words)
		for _, word := range e.Words {
			if word%4 == 0 {
				e.Runs = append(e.Runs, Run{Offset: uint32(4 * word)})
			}
			e.Runs[len(e.Runs)-1].Words++
		}
	}
	return excerpts
}

// ColumnsOf is how many some excerpts take.
func ColumnsOf(excerpts []Excerpt) int {
	last := excerpts[len(excerpts)-1]
	return last.First + len(last.Words)
}
