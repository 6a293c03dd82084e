package live_test

import (
	"errors"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/live"
)

var handshake = []string{"Connection", "Upgrade", "Upgrade", "websocket", "Sec-WebSocket-Version", "13", "Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA=="}

// statuses returns the answers of a plain route and of the WebSocket.
func (s *site) statuses(query string, headers ...string) [2]int {
	plain, _, _ := s.get("/api/v1/live/assets"+query, headers...)
	socket, _, _ := s.get("/api/v1/live"+query, append(headers, handshake...)...)
	return [2]int{plain, socket}
}

var letIn, foreign, noToken = [2]int{200, 101}, [2]int{403, 403}, [2]int{401, 401}

func TestForeignOriginsAndHostsAreRefused(t *testing.T) {
	s := serve(t, live.Options{Hosts: []string{"sim.example"}, Origins: []string{"https://app.example"}})
	for header, want := range map[string][2]int{
		"Accept */*":                  letIn,
		"Origin " + s.url:             letIn,
		"Origin https://app.example":  letIn,
		"Host localhost:1":            letIn,
		"Host [::1]:1":                letIn,
		"Host SIM.example":            letIn,
		"Origin http://app.example":   foreign,
		"Origin http://127.0.0.1:1":   foreign,
		"Origin null":                 foreign,
		"Origin " + s.url + ".x.test": foreign,
		"Host other.example":          foreign,
		"Host localhost.example":      foreign,
		"Host 192.0.2.1":              foreign,
	} {
		if got := s.statuses("", strings.Fields(header)...); got != want {
			t.Errorf("%s: got %v, want %v", header, got, want)
		}
	}
	if status, _, body := s.get("/live", "Host", "other.example", "Origin", "http://other.example"); status != 403 || !strings.Contains(body, "--allow-host") {
		t.Errorf("a name that was pointed at the server got %d, %q", status, body)
	}
}

func TestAnOuterAddressNeedsATokenOrAWaiver(t *testing.T) {
	outer := net.IPv4(192, 0, 2, 1) // only claimed, by a listener in memory
	for _, ip := range []net.IP{outer, net.IPv4zero, net.IPv6unspecified, nil} {
		if err := live.Serve(t.Context(), newPipes(ip), cpuref.New(), live.Options{}); !errors.Is(err, live.ErrNoToken) {
			t.Errorf("%v: got %v", ip, err)
		}
	}
	serveOuter := func(options live.Options) *site {
		pipes := newPipes(outer)
		return serveOn(t, pipes, &http.Transport{DialContext: pipes.dial}, cpuref.New(), options)
	}
	open, guarded := serveOuter(live.Options{NoToken: true}), serveOuter(live.Options{Token: "a b"})
	for name, sample := range map[string][2][2]int{
		"waived":       {open.statuses(""), letIn},
		"query":        {guarded.statuses("?token=a+b"), letIn},
		"header":       {guarded.statuses("", "Authorization", "Bearer a b"), letIn},
		"none":         {guarded.statuses(""), noToken},
		"wrong query":  {guarded.statuses("?token=a"), noToken},
		"wrong header": {guarded.statuses("", "Authorization", "Bearer a"), noToken},
	} {
		if sample[0] != sample[1] {
			t.Errorf("%s: got %v, want %v", name, sample[0], sample[1])
		}
	}
}

func TestBadOptionsAreNamed(t *testing.T) {
	for want, options := range map[string]live.Options{
		"MaxObjects":          {MaxObjects: -1},
		"IdleTimeout":         {IdleTimeout: -1},
		"a bare name":         {Hosts: []string{"sim.example:8000"}},
		"a scheme and a host": {Origins: []string{"https://app.example/"}},
	} {
		if err := options.Validate(&net.TCPAddr{IP: net.IPv6loopback}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", options, err, want)
		}
	}
}
