//go:build cgo && !darwin

package gpu

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gpusim/gpusim/internal/engine/fmath"
	"github.com/gpusim/gpusim/internal/engine/kernels"
	"github.com/gpusim/gpusim/internal/engine/layout"
)

// roundRecords turns random words into records that a kernel could store in a packed buffer.
func roundRecords(b *layout.Buffer, words []uint32) {
	roundManifold := func(m *layout.Manifold) {
		m.BodyA, m.BodyB, m.Friction = m.BodyA%layout.MaxBodies, m.BodyB%layout.MaxBodies, min(fmath.Abs(m.Friction), 1e6)
		m.Normal = kernels.RoundedNormal(m.Normal.Scale(1 / m.Normal.Abs().Greatest()))
		kernels.RoundManifold(m)
	}
	for record := range slices.Chunk(words, b.RecordBytes()/4) {
		switch b {
		case layout.Manifolds:
			roundManifold(&layout.Records[layout.Manifold](record)[0])
		case layout.Contacts, layout.SleepingManifolds:
			roundManifold(&layout.Records[layout.Contact](record)[0].Manifold)
		case layout.Masses:
			mass := &layout.Records[layout.Mass](record)[0]
			mass.Normal, mass.Release = mass.Normal.Abs(), fmath.Abs(mass.Release)
			*mass = kernels.RoundedMass(mass)
		case layout.Pushes:
			push := &layout.Records[layout.Push](record)[0]
			if push.TensionA < 0 {
				push.TensionA, push.TensionB = 0, 0
			} else {
				push.Weight, push.TensionB = 0, fmath.Abs(push.TensionB)
			}
			*push = kernels.RoundedPush(*push)
		}
	}
}

func TestPackingLosesNothingThatWasRounded(t *testing.T) {
	const records = 10_001
	for _, b := range layout.Buffers {
		if b.Packed == nil {
			continue
		}
		if b.StoredBytes()%16 != 0 || b.StoredBytes() >= b.RecordBytes() {
			t.Fatalf("%s packs %d bytes into %d", b.Name, b.RecordBytes(), b.StoredBytes())
		}
		_, want := randomRecords(rand.New(rand.NewPCG(5, 6)), b, records)
		got, fields := make([]uint32, len(want)), layout.Describe(b.Record)
		unstore(b, stored(b, want), got)
		for i := range want {
			if got[i] != want[i] {
				t.Fatalf("%s[%d]%s was %g, and is %g", b.Name, i/len(fields), fields[i%len(fields)].Path, math.Float32frombits(want[i]), math.Float32frombits(got[i]))
			}
		}
	}
}
