package live

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

// outcome is the 'complete' message.
type outcome struct {
	Type        string  `json:"type"`
	TotalFrames int     `json:"total_frames"`
	Elapsed     float64 `json:"elapsed_s"`
}

func completed(frames int, elapsed time.Duration) outcome {
	return outcome{"complete", frames, float64(elapsed.Round(time.Millisecond).Milliseconds()) / 1000}
}

func (s *server) serveWebSocket(w http.ResponseWriter, r *http.Request) {
	log := s.options.Logger.With("client", r.RemoteAddr)
	// refuseForeign has judged the origin.
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		log.Warn("request refused", "path", r.URL.Path, "reason", clip(err.Error()))
		return
	}
	c := newConnection(ws, r.Context().Value(socketKey{}).(net.Conn), s.options)
	defer context.AfterFunc(s.lifetime, c.interrupt)()

	result, err := s.exchange(c)
	if err == nil {
		log.Info("run complete", "frames", result.TotalFrames, "elapsed_s", result.Elapsed)
		c.close(result, websocket.StatusNormalClosure)
		return
	}
	status := websocket.StatusNormalClosure
	switch {
	case errors.Is(err, errLost):
		log.Info("client gone", "reason", err)
	case errors.Is(err, errShutdown):
		status = websocket.StatusGoingAway
	case errors.As(err, new(refusal)):
		log.Warn("client refused", "reason", err)
	default:
		log.Error("run failed", "reason", err)
		status = websocket.StatusInternalError
	}
	c.close(map[string]string{"type": "error", "message": err.Error()}, status)
}

// exchange leads a connection from 'configure' to the end of its run. It frees all that it took
// before the last message goes out, so a client that then connects again finds room.
func (s *server) exchange(c *connection) (outcome, error) {
	if !s.seats.TryAcquire(1) {
		return outcome{}, refusef("The server has reached its limit of %d connections; try again later", s.options.MaxConnections)
	}
	defer s.seats.Release(1)

	r, err := c.await()
	if err != nil {
		return outcome{}, err
	}
	configure, err := r.asConfigure(s.options.MaxObjects)
	if err != nil {
		return outcome{}, err
	}
	setup, err := s.prepare(configure)
	if err != nil {
		return outcome{}, err
	}
	defer s.bodies.Release(setup.counted)
	stream := newStream(c, setup, configure.binary)
	if err := stream.describe(); err != nil {
		return outcome{}, err
	}

	if r, err = c.await(); err != nil || r.kind == "stop" {
		return completed(0, 0), err
	}
	start, err := r.asStart(s.options.MaxDuration.Seconds())
	if err != nil {
		return outcome{}, err
	}
	return play(s.backend, stream, setup, start)
}
