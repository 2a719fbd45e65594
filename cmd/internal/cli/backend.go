package cli

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
)

// Backend has runs played by workers on other machines.
type Backend interface {
	// AddFlags adds the back end's flags to a verb that uses it.
	AddFlags(verb *cobra.Command)
	// Connect comes before the run folder is made. Its disconnect is called after the run.
	Connect(ctx context.Context, stderr io.Writer) (disconnect func(), err error)
	// Play returns when every part is played, or the run cannot go on.
	Play(ctx context.Context, s Setup, h *bench.Handout, stderr io.Writer) error
}

// delegated are the verbs that play through a Backend.
var delegated = []string{"run", "sweep", "stress"}

// backendKey finds the Backend in the context of a delegated verb.
type backendKey struct{}

// MainWith is Main for a binary whose runs are played through a back end. The program lends it its
// name, its help and its own verbs. It keeps all of memeval's, so that one memeval.yaml serves both.
func MainWith(program *cobra.Command, b Backend) {
	mainWith(func(root *cobra.Command) {
		for _, verb := range root.Commands() {
			if !slices.Contains(delegated, verb.Name()) {
				continue
			}
			b.AddFlags(verb)
			verb.Example = strings.ReplaceAll(verb.Example, root.Name()+" ", program.Name()+" ")
			verb.Flag("jobs").Usage = "calls under way at once while scoring; workers have their own --jobs (default: the number of processors, at least 4)"
			verb.Flag("rate").Usage += ", from each worker"
			verb.Flag("max-tokens").Hidden, verb.Flag("max-cost").Hidden = true, true
			run := verb.RunE
			verb.RunE = func(cmd *cobra.Command, args []string) error {
				cmd.SetContext(context.WithValue(cmd.Context(), backendKey{}, b))
				return run(cmd, args)
			}
		}
		root.Use, root.Short, root.Long, root.Example = program.Use, program.Short, program.Long, program.Example
		root.AddCommand(program.Commands()...)
	})
}

// delegate hands the playing of a plan to the verb's back end, if it has one. A dry run stays here,
// since it sends nothing.
func (r *runner) delegate(ctx context.Context, o *bench.Options) (disconnect func(), err error) {
	b, ok := ctx.Value(backendKey{}).(Backend)
	if !ok || o.Meter.DryRun {
		return func() {}, nil
	}
	if o.Meter.MaxTokens > 0 || o.Meter.MaxCost > 0 {
		return nil, errors.New("--max-tokens and --max-cost cannot hold across workers: leave them out and count the cost first with --dry-run, or give each --shard of a plain memeval run its share of the cap")
	}
	setup := r.systems.setup(*r.task, defaultSystems(*o))
	stderr := r.systems.cmd.ErrOrStderr()
	o.Delegate = func(ctx context.Context, h *bench.Handout) error { return b.Play(ctx, setup, h, stderr) }
	return b.Connect(ctx, stderr)
}
