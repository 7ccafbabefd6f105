package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
)

// errInterrupted is Ctrl+C, or a request to end, that came while a file was being written.
var errInterrupted = errors.New("interrupted")

// interruptible lets Ctrl+C cancel the writing of files, which then leaves nothing half written.
// At any other time Ctrl+C just ends the program.
func interruptible(ctx context.Context, write func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	err := write(ctx)
	if err != nil && ctx.Err() != nil {
		return errInterrupted
	}
	return err
}
