// Package cli owns the command line: flags and wiring, one file for each verb.
package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// Main runs the command line of this process, and exits with its status.
func Main() { mainWith() }

func mainWith(extensions ...func(root *cobra.Command)) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal stops the work cleanly. Releasing the handler lets a second one kill.
	context.AfterFunc(ctx, stop)
	os.Exit(execute(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr, extensions...))
}
