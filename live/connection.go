package live

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"time"

	"github.com/coder/websocket"
)

// closeTimeout is how long a client has to answer the closing handshake.
const closeTimeout = 5 * time.Second

var (
	errShutdown = refusal("The server is shutting down")
	errLost     = errors.New("the connection was lost")
)

// connection is a WebSocket that is always being read, so that its end is noticed at once.
// Nothing is queued for writing: a slow reader holds back its own world and no other.
type connection struct {
	ws     *websocket.Conn
	socket net.Conn
	idle   time.Duration

	ctx      context.Context // its cause says why the exchange must end
	end      context.CancelCauseFunc
	requests chan request
	readDone chan struct{}
}

func newConnection(ws *websocket.Conn, socket net.Conn, options Options) *connection {
	c := &connection{ws: ws, socket: socket, idle: options.IdleTimeout, requests: make(chan request), readDone: make(chan struct{})}
	c.ctx, c.end = context.WithCancelCause(context.Background())
	go func() {
		defer close(c.readDone)
		err := c.read(options.MaxMessageBytes)
		if c.end(err); errors.Is(err, errLost) {
			_ = socket.Close() // frees a write that is blocked
		}
	}()
	return c
}

func (c *connection) read(maxBytes int) error {
	c.ws.SetReadLimit(-1) // the library's own limit would close without an 'error' message
	for count := 0; ; count++ {
		_, message, err := c.ws.Reader(context.Background())
		var data []byte
		if err == nil {
			data, err = io.ReadAll(io.LimitReader(message, int64(maxBytes)+1))
		}
		if err != nil {
			return fmt.Errorf("%w: %w", errLost, err)
		}
		if len(data) > maxBytes {
			return refusef("The message is longer than this server's limit of %d bytes", maxBytes)
		}
		// After 'configure' and 'start', unknown messages end here, so that no 'stop' waits behind them.
		r := parseRequest(data)
		if count >= 2 && !slices.Contains([]string{"stop", "pause", "resume", "seek"}, r.kind) {
			continue
		}
		select {
		case c.requests <- r:
		case <-c.ctx.Done():
			return nil
		}
	}
}

// poll waits for a request until a time. Even if that has passed, it takes one that is waiting.
func (c *connection) poll(until time.Time) (r request, found bool, err error) {
	select {
	case r = <-c.requests:
		return r, true, context.Cause(c.ctx)
	default:
	}
	select {
	case r = <-c.requests:
		found = true
	case <-c.ctx.Done():
	case <-time.After(time.Until(until)):
	}
	return r, found, context.Cause(c.ctx)
}

// await waits for a request that the exchange cannot go on without.
func (c *connection) await() (request, error) {
	r, found, err := c.poll(time.Now().Add(c.idle))
	if err == nil && !found {
		err = refusef("No message came within this server's idle limit of %v", c.idle)
	}
	return r, err
}

func (c *connection) send(kind websocket.MessageType, data []byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), c.idle)
	defer cancel()
	err := c.ws.Write(ctx, kind, data)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return fmt.Errorf("%w: the client read nothing within the idle limit of %v", errLost, c.idle)
	}
	return fmt.Errorf("%w: %w", errLost, err)
}

func (c *connection) sendJSON(message any) error {
	text, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return c.send(websocket.MessageText, text)
}

// interrupt ends the exchange, and bounds the wait for a client that does not read.
func (c *connection) interrupt() {
	c.end(errShutdown)
	time.AfterFunc(shutdownGrace, func() { _ = c.socket.Close() })
}

// close sends a last message. Its errors could only say that the client has already left.
func (c *connection) close(last any, status websocket.StatusCode) {
	c.end(nil)
	_ = c.sendJSON(last)
	_ = c.socket.SetDeadline(time.Now().Add(closeTimeout))
	_ = c.ws.Close(status, "")
	_ = c.socket.Close()
	<-c.readDone
}
