package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/internal/config"
	"github.com/memeval/memeval/internal/terminal"
	"github.com/memeval/memeval/reports/render"
)

// The exit statuses, which scripts rely on.
const (
	exitDone  = 0
	exitFound = 1
	exitBad   = 2
)

// errFound is what a verb returns when the state gate, a check or a threshold found something that the verb
// has already printed. Any other error outranks it.
var errFound = errors.New("found something")

// version is set by the release build.
var version string

func verbs() []*cobra.Command {
	return []*cobra.Command{
		newInitCommand(),
		newRunCommand(),
		newSweepCommand(),
		newStressCommand(),
		newRelapseCommand(),
		newScoreCommand(),
		newReportCommand(),
		newShowCommand(),
		newHistoryCommand(),
		newInspectCommand(),
		newAblateCommand(),
		newCheckCommand(),
		newServeCommand(),
		newDataCommand(),
		newConsistencyCommand(),
		newAuditJudgeCommand(),
		newAuditSuiteCommand(),
		newGateCommand(),
		newRepairCommand(),
		newCalibrateCommand(),
		newCacheCommand(),
	}
}

// execute runs one command line and returns its exit status.
func execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer, extensions ...func(root *cobra.Command)) int {
	// Messages quote names and logs from anywhere. Results are escaped as their format needs.
	stderr = terminal.Guard(stderr)
	root := newRoot(stdin, stdout, stderr, extensions...)
	root.SetArgs(args)
	return exitStatus(root.ExecuteContext(ctx), stderr)
}

func newRoot(stdin io.Reader, stdout, stderr io.Writer, extensions ...func(root *cobra.Command)) *cobra.Command {
	root := &cobra.Command{
		Use:           "memeval",
		Short:         "Benchmark the long-term memory of conversational agents",
		Example:       "  memeval run   # compare the built-in systems, with no key or server\n  memeval run --system \"exec:python3 agent.py\" --system memory\n  memeval data get locomo && memeval run locomo",
		Version:       buildVersion(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.AddCommand(verbs()...)
	for _, extend := range extensions {
		extend(root)
	}
	config.Attach(root)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	root.SetHelpFunc(showHelp)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	attachCompletions(root)
	return root
}

func exitStatus(err error, stderr io.Writer) int {
	if joined, ok := err.(interface{ Unwrap() []error }); ok && errors.Is(err, errFound) {
		status := exitDone
		for _, part := range joined.Unwrap() {
			status = max(status, exitStatus(part, stderr))
		}
		return status
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errFound):
		return exitFound
	}
	fmt.Fprintln(stderr, "memeval:", plainLines(err.Error()))
	return exitBad
}

// console is where a verb prints. A worker has one, and no command.
type console interface {
	OutOrStdout() io.Writer
	ErrOrStderr() io.Writer
}

// warn prints warnings on standard error.
func warn(cmd console, warnings ...string) {
	for _, w := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), "warning:", plainLines(w))
	}
}

// plainLines keeps a message's line breaks and disarms any escape that it quotes from a file or a system.
func plainLines(text string) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i, line := range lines {
		body := strings.TrimLeft(line, " \t")
		lines[i] = line[:len(line)-len(body)] + render.Plain(body)
	}
	return strings.Join(lines, "\n")
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
