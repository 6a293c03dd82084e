package live_test

import (
	"bytes"
	"errors"
	"flag"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gpusim/gpusim"
	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/gpu"
	"github.com/gpusim/gpusim/live"
)

var (
	benchGPU     = flag.Bool("gpu", false, "benchmark on the GPU back end")
	benchClients = flag.Int("clients", 50, "the clients of BenchmarkClients")
	benchBodies  = flag.Int("bodies", 100_000, "the size of BenchmarkLargeScene's pile")
)

func serveForBenchmark(b *testing.B) *site {
	var backend gpusim.Backend = cpuref.New()
	if *benchGPU {
		var err error
		backend, err = gpu.Open()
		check(b, err)
	}
	b.Cleanup(func() { check(b, backend.Close()) })
	b.Log(backend.Device())
	return serveBackend(b, backend, live.Options{MaxConnections: *benchClients, MaxSceneBodies: *benchBodies})
}

// arrivals returns when each frame came. It decodes none, since it shares the cores with the server.
func (c *client) arrivals() (times []time.Time, err error) {
	for {
		_, data, err := c.read()
		switch {
		case err != nil:
			return nil, err
		case bytes.HasPrefix(data, []byte(`{"type":"complete"`)), bytes.HasPrefix(data, []byte(`{"at_end":true`)):
			return times, c.ws.CloseNow()
		case bytes.HasPrefix(data, []byte(`{"message"`)):
			return nil, errors.New(string(data))
		}
		times = append(times, time.Now())
	}
}

// BenchmarkClients has each client watch 20 bodies fall into a heap for 10 s, as JSON.
func BenchmarkClients(b *testing.B) {
	s := serveForBenchmark(b)
	objects := make([]string, 20)
	for i := range objects {
		objects[i] = object(`"asset_name": %q, "position": [%g, %g, %g], "orientation": [%d, 1, 0], "restitution": 0.2`,
			[]string{"unit_cube", "unit_cube", "small_sphere"}[i%3], 1.8*float64(i%2), 1.8*float64(i/2%2), 1.8*float64(i/4)-9, i)
	}
	var delays []time.Duration
	slowest := 0.0
	for b.Loop() {
		clients := make([]*client, *benchClients)
		for i := range clients {
			clients[i] = s.configured(configure(objects...))
		}
		var readers errgroup.Group
		began, times := make([]time.Time, len(clients)), make([][]time.Time, len(clients))
		for i, c := range clients {
			began[i] = time.Now()
			c.send(`{"type": "start", "duration_s": 10}`)
			readers.Go(func() (err error) { times[i], err = c.arrivals(); return err })
		}
		check(b, readers.Wait())
		for i := range clients {
			for id, came := range times[i] {
				delays = append(delays, came.Sub(began[i])-time.Duration(id)*16*time.Millisecond)
			}
			slowest = max(slowest, times[i][625].Sub(began[i]).Seconds())
		}
	}
	slices.Sort(delays)
	b.ReportMetric(10/slowest, "slowest/real-time")
	b.ReportMetric(1000*delays[len(delays)/2].Seconds(), "median-ms-late")
	b.ReportMetric(1000*delays[len(delays)*99/100].Seconds(), "p99-ms-late")
}

// BenchmarkLargeScene streams 5 s of a pile as the page asks for it, so 30 frames/s is real time.
func BenchmarkLargeScene(b *testing.B) {
	s := serveForBenchmark(b)
	for b.Loop() {
		c := s.connect().send(binaryScene("pile", *benchBodies))
		c.expect("layout")
		times, err := c.send(`{"type": "start", "duration_s": 5, "every": 2, "controls": true}`).arrivals()
		check(b, err)
		b.ReportMetric(float64(len(times)-1)/times[len(times)-1].Sub(times[0]).Seconds(), "frames/s")
	}
}
