package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/config"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/reports"
)

// runsFolder holds the runs that were given no --out.
const runsFolder = "memeval-runs"

func newRunCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run [DATASET...]",
		Short: "Benchmark systems on the five capabilities",
		Long: `Run plays each user's history to each system, asks the questions, and scores the replies.

DATASET is a name from "data list", the files of such a benchmark, or a suite of your own. With none,
the built-in dataset is used. Several give a profile over them all.
The same command with the same --out goes on where it stopped.`,
		Example: `  memeval run
  memeval run locomo10.json --system rag --granularity turn --k 10 --retrieval-only
  memeval run suite.yaml --system "bot=exec:python3 agent.py" --system memory --out runs/first`,
	}
	source, r := newSource(cmd), newRunner(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 1 {
			return r.runProfile(cmd.Context(), source, args)
		}
		d, err := source.open(args)
		if err != nil {
			return err
		}
		return r.run(cmd.Context(), d, nil)
	}
	return cmd
}

// runner holds what run, sweep and stress share.
type runner struct {
	systems *systems
	grid    *gridFlags
	scoring *scoring
	task    *taskFlags
	output  *output
	shard   string
	tags    []string
	noCheck bool
	options bench.Options
	// profile is the folder that holds the run with those of other datasets, if one does.
	profile string
	// adjust, when set, has the last word on the plan.
	adjust func(context.Context, *bench.Options) error
}

func newRunner(cmd *cobra.Command) *runner {
	m := newModels(cmd)
	r := &runner{systems: newSystems(cmd, m), grid: newGrid(cmd), scoring: newScoring(cmd, m), task: newTaskFlags(cmd), output: newOutput(cmd)}
	m.offerDryRun()
	f := cmd.Flags()
	f.BoolVar(&r.options.RetrievalOnly, "retrieval-only", false, "score retrieval and skip answering")
	f.BoolVar(&r.options.Ceiling, "ceiling", false, "add an arm that hands the reader the gold evidence")
	f.IntVar(&r.options.Limit, "limit", 0, "ask a seeded sample of `N` questions, stratified by capability")
	f.StringArrayVar(&r.options.Only, "only", nil, "ask only the question of this `id` (repeatable)")
	f.StringArrayVar(&r.tags, "tag", nil, "`KEY=VALUE` to note in the manifest, for history (repeatable)")
	f.Int64Var(&r.options.Seed, "seed", 1, "seed of everything that is drawn at random")
	f.IntVar(&r.options.Repeats, "repeats", 1, "play everything `N` times, each from a fresh ingestion")
	f.BoolVar(&r.noCheck, "no-check", false, "do not try adapters with the probes of check first")
	f.StringVar(&r.shard, "shard", "", "play part `I/N` of the users, counting from 1")
	f.StringVar(&r.options.Out, "out", "", "run `folder` (default: a new one under "+runsFolder+")")
	return r
}

// run plays a dataset under the base cells crossed with the user's flags, and reports.
func (r *runner) run(ctx context.Context, d *datasets.Dataset, base []agent.Params) error {
	defer r.systems.models.close()
	return r.play(ctx, d, base)
}

// play is run without closing the models. Within a profile it stores its page and prints no report.
func (r *runner) play(ctx context.Context, d *datasets.Dataset, base []agent.Params) error {
	defer r.systems.close()
	o, err := r.plan(ctx, d, base)
	if err != nil {
		return err
	}
	disconnect, err := r.delegate(ctx, &o)
	if err != nil {
		return err
	}
	defer disconnect()
	// A change in an adapter's code shows in no setting, so the folder cannot refuse it.
	if _, err := os.Stat(filepath.Join(o.Out, pageFile)); err == nil && len(r.systems.adapters.names) > 0 {
		warn(r.output.cmd, fmt.Sprintf("the replies in %s are kept and not asked again: if your system has changed, use a new --out", o.Out))
	}
	results, err := bench.Run(ctx, o)
	r.scoring.progress.clear()
	if r.profile != "" {
		return r.endPart(ctx, d, results, err)
	}
	if m := r.systems.models; m.meter.DryRun {
		return m.endDryRun(r.output.format.Format, err)
	}
	if ctx.Err() != nil {
		return fmt.Errorf("interrupted; %s", goOn(o.Out))
	}
	if results == nil {
		return err
	}
	printed := r.output.write(reports.Options{Dataset: d}, o.Out, results)
	if err == nil && !errors.Is(printed, errFailedCalls) {
		return printed
	}
	if err == nil {
		err = printed
	}
	return fmt.Errorf("%w\n%s", err, goOn(o.Out))
}

func goOn(dir string) string {
	return fmt.Sprintf("to go on, run the same command with --out %s: it asks only what has no reply", dir)
}

// plan opens the models and systems, and returns the run that the flags describe.
func (r *runner) plan(ctx context.Context, d *datasets.Dataset, base []agent.Params) (o bench.Options, err error) {
	o = r.options
	if !config.Typed(r.output.cmd, "tag") {
		// In memeval.yaml, a bare tag chooses cases for the state gate.
		r.tags = slices.DeleteFunc(r.tags, func(tag string) bool { return !strings.Contains(tag, "=") })
	}
	tags, err := parseTags(r.tags)
	if err != nil {
		return o, err
	}
	o.Dataset, o.Occasion = d, bench.OccasionHere(ctx, tags)
	if o.Repeats < 1 {
		return o, errors.New("--repeats must be 1 or more")
	}
	if o.Shard, err = parseShard(r.shard); err != nil {
		return o, err
	}
	axes, err := r.grid.axes(r.systems.parts)
	if err != nil {
		return o, err
	}
	if o.Cells, err = axes.Cross(base...); err != nil {
		return o, err
	}
	if err := r.task.apply(&o, r.systems.parts); err != nil {
		return o, err
	}
	if o.Scoring, err = r.scoring.open(d, cmp.Or(o.Task, bench.TaskQA) == bench.TaskQA && !o.RetrievalOnly); err != nil {
		return o, err
	}
	if o.Out != "" {
		r.scoring.warnOfChange(o.Out, o.Scorer)
	}
	r.systems.Choices = hasChoices(d) && !o.RetrievalOnly
	r.systems.ceiling = o.Ceiling
	r.systems.keepReaders(o)
	if err := r.systems.open(ctx, defaultSystems(o)...); err != nil {
		return o, err
	}
	r.systems.warnOfLanguage(ctx, d, !o.RetrievalOnly)
	o.Systems, o.Reader, o.Settings = r.systems.opened, r.systems.cfg.Reader, r.systems.settings()
	o.Approve = r.systems.approval()
	if !r.noCheck && !r.systems.meter.DryRun && len(r.systems.adapters.names) > 0 {
		o.Before = r.systems.adapters.checkFirst
	}
	if o.Out = r.folder(); r.adjust != nil {
		err = r.adjust(ctx, &o)
	}
	return o, err
}

// folder returns the run folder, choosing a new name the first time if the user gave none.
func (r *runner) folder() string {
	if r.options.Out == "" {
		r.options.Out = filepath.Join(runsFolder, time.Now().Format("20060102-150405-")+strings.ToLower(rand.Text()[:4]))
	}
	return r.options.Out
}

// defaultSystems returns the built-in systems that can honour what the run varies.
func defaultSystems(o bench.Options) []string {
	if o.Relapse != nil {
		return nil
	}
	searchOnly := o.RetrievalOnly || variesBeyondBudget(o.Cells)
	leftOut := map[string]bool{"none": searchOnly || len(o.Cells) > 1 || o.ByLength, "full": searchOnly}
	return slices.DeleteFunc(memstore.Names(), func(name string) bool { return leftOut[name] })
}

func parseShard(text string) (bench.Shard, error) {
	if text == "" {
		return bench.Shard{}, nil
	}
	i, n, _ := strings.Cut(text, "/")
	index, badIndex := strconv.Atoi(i)
	count, badCount := strconv.Atoi(n)
	if badIndex != nil || badCount != nil || index < 1 || index > count {
		return bench.Shard{}, fmt.Errorf("--shard %s: write I/N with I from 1 to N, such as 2/4", text)
	}
	return bench.Shard{Index: index, Count: count}, nil
}
