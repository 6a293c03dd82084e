package pipeline

import (
	"testing"

	"github.com/gpusim/gpusim/internal/engine/layout"
)

func TestALargeCountGetsLittleRoomUntilItCreeps(t *testing.T) {
	e := &Engine{limit: layout.Counts{Pairs: maxRecords}}
	growths := 0
	for need := 1_000_000; need < 2_000_000; need += 1000 {
		grown, err := e.grown(layout.Counts{Pairs: need}, 4)
		if err != nil {
			t.Fatal(err)
		}
		if spare := grown.Pairs - need; spare < 0 || growths == 0 && spare > need/60 || spare > need/15 {
			t.Fatalf("%d pairs get room for %d", need, grown.Pairs)
		}
		if grown != e.capacity {
			e.capacity, growths = grown, growths+1
		}
	}
	if growths > 13 { // (17/16)¹² > 2
		t.Errorf("the buffers grew %d times while the pairs doubled", growths)
	}
}
