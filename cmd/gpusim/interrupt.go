package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// catchInterrupt turns the first SIGINT or SIGTERM into the end of a context, so that a command
// can leave its files whole. A second signal ends the process at once.
func catchInterrupt() (context.Context, context.CancelFunc) {
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, release)
	return ctx, release
}
