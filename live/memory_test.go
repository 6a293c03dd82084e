package live_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/gpusim/gpusim/live"
)

// cubesOnSlabs has as many manifolds as the square of its count, and keeps them.
func cubesOnSlabs(count int) string {
	var objects []string
	for i := range count {
		objects = append(objects,
			object(`"position": [%d, %d, 0.5], "restitution": 0`, i%20*2-20, i/20*2-20),
			object(`"asset_name": "floor_slab", "object_type": "environment", "position": [0, 0, -50]`))
	}
	return configure(objects...)
}

// The world takes 2 MiB, and a snapshot at every 16th step would take 16 more.
func TestSnapshotsStayWithinAConnectionsMemory(t *testing.T) {
	const limit = 4 << 20
	inFakeTime(t, live.Options{MaxConnectionMemoryBytes: limit}, func(t *testing.T, s *site) {
		c := s.configured(cubesOnSlabs(50))
		before := liveHeap()
		frames, _ := c.send(`{"type": "start", "timestep_ms": 1, "duration_s": 0.5, "every": 100, "controls": true}`).framesUntil("paused")
		if grown := liveHeap() - before; grown > limit {
			t.Errorf("the heap has grown by %d bytes", grown)
		}
		if got, _ := c.send(seek(300)).framesUntil("paused"); !reflect.DeepEqual(got, frames[3:4]) {
			t.Errorf("the rewind gave %+v", got)
		}
	})
}

func TestOnlyTheClientThatPassesTheMemoryLimitIsRefused(t *testing.T) {
	const start = `{"type": "start", "duration_s": 0.02, "controls": true}`
	s := serve(t, live.Options{MaxMemoryBytes: 24 << 20, MaxConnectionMemoryBytes: 16 << 20, MaxConnections: 8})
	s.configured(cubesOnSlabs(200)).send(start).expectRefusal("this server's limit of 16 MiB")
	s.connect().send(binaryScene("pile", 20_000)).expectRefusal("this server's limit of 16 MiB")

	holder := s.configured(cubesOnSlabs(130)).send(start)
	holder.framesUntil("paused")
	s.configured(cubesOnSlabs(130)).send(start).expectBusy("too busy")
	holder.send(seek(0)).framesUntil("paused")
	holder.send(stop).expect("complete")
	s.configured(cubesOnSlabs(130)).send(start).framesUntil("paused")
}

func TestASmallWorldFindsRoomOnAFullServer(t *testing.T) {
	s := serve(t, live.Options{MaxMemoryBytes: 16 << 20, MaxConnections: 8})
	s.connect().send(binaryScene("pile", 12<<10+511)).expectUnchecked("layout") // all that one client can get
	s.connect().send(binaryScene("pile", 600)).expectBusy("too busy")
	s.run(oneCube, `{"type": "start", "duration_s": 0.02}`)
}

// The cubes fall for a second, with few manifolds and many snapshots, and then land on all the slabs.
func TestSnapshotsMakeWayForAWorldThatGrows(t *testing.T) {
	objects := slices.Repeat([]string{object(`"asset_name": "floor_slab", "object_type": "environment", "position": [0, 0, -55]`)}, 60)
	for i := range 60 {
		objects = append(objects, object(`"position": [%d, %d, 0.5], "restitution": 0`, i%10*2, i/10*2))
	}
	const start = `{"type": "start", "timestep_ms": 4, "duration_s": 1.1, "every": 1000, "controls": true}`
	inFakeTime(t, live.Options{MaxConnectionMemoryBytes: 2700 << 10}, func(t *testing.T, s *site) {
		c := s.configured(configure(objects...)).send(start)
		c.framesUntil("paused")
		c.send(seek(200)).framesUntil("paused")
	})
}
