//go:build cgo && !darwin

package gpu

import (
	"crypto/rand"

	"github.com/go-gl/gl/v4.3-core/gl"
)

// badge is an object by which a context is known again. In another context the back end's names
// would mean the lender's own buffers.
type badge struct {
	program     uint32
	label, read [16]byte
}

func newBadge() *badge {
	b := &badge{program: gl.CreateProgram()}
	copy(b.label[:len(b.label)-1], rand.Text())
	gl.ObjectLabel(gl.PROGRAM, b.program, -1, &b.label[0])
	return b
}

func (b *badge) isHere() bool {
	if !gl.IsProgram(b.program) {
		return false
	}
	clear(b.read[:])
	gl.GetObjectLabel(gl.PROGRAM, b.program, int32(len(b.read)), nil, &b.read[0])
	return b.read == b.label
}
