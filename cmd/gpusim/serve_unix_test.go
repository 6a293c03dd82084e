//go:build unix

package main

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/coder/websocket"
)

func TestAnInterruptedServerSaysGoodbye(t *testing.T) {
	s := newShell(t)
	self, err := os.Executable()
	s.check(err)
	var log strings.Builder
	command := exec.CommandContext(t.Context(), self, "serve", "--backend", "cpu", "--listen", "127.0.0.1:0")
	command.Env, command.Stderr = append(os.Environ(), asCommand+"=1", "GPUSIM_TOKEN=secret"), &log
	stdout, err := command.StdoutPipe()
	s.check(err)
	s.check(command.Start())
	page, err := bufio.NewReader(stdout).ReadString('\n')
	s.check(err)

	address := strings.Replace(page, "/live\n", "/api/v1/live?token=secret", 1)
	ws, _, err := websocket.Dial(t.Context(), address, nil)
	s.check(err)
	s.check(command.Process.Signal(os.Interrupt))
	_, last, err := ws.Read(t.Context())
	s.check(err)
	if _, _, err := ws.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusGoingAway || !strings.Contains(string(last), "shutting down") {
		t.Errorf("got %s, and then %v", last, err)
	}
	if err := command.Wait(); err != nil || !strings.Contains(log.String(), "msg=listening") || strings.Contains(log.String(), "secret") {
		t.Errorf("it ended with %v, and logged %s", err, log.String())
	}
}
