package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/bare"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/pycode"
	"github.com/memeval/memeval/judge/relapse"
)

const relapseNeeds = `relapse needs something to talk to. Give one of:
  --model NAME     a chat model on the server at OPENAI_BASE_URL
  --system SPEC    an agent of your own that can chat
  --stand-in 0.2   a script, not a model, that relapses at that rate (or "habit"), to see how the report reads`

type relapseVerb struct {
	*runner
	tasks, clauses          string
	loads                   []int
	timings, arms, standIns []string
	draws, attempts         int
	runTests                bool
}

func newRelapseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "relapse",
		Short: "Measure whether a model keeps obeying a withdrawn requirement",
		Long: `Relapse gives a model a task with checkable requirements, withdraws one, and checks whether the
next answer still obeys it. It compares six ways to prompt with a control in which the requirement was never stated.

The full design takes some thousands of calls: count them first with --dry-run.`,
		Example: `  memeval relapse --stand-in 0.2
  memeval relapse --model gpt-4o-mini --limit 10 --loads 2,8
  memeval relapse --model gpt-4o-mini --tasks HumanEval.jsonl.gz --run-tests`,
		Args: cobra.NoArgs,
	}
	v, f := &relapseVerb{runner: newRunner(cmd)}, cmd.Flags()
	f.StringVar(&v.tasks, "tasks", "", "`file` of tasks in HumanEval's format (default: the built-in ones)")
	f.StringVar(&v.clauses, "clauses", "", "`file` of requirements with their checks (default: the built-in ones)")
	f.IntSliceVar(&v.loads, "loads", []int{2, 4, 6, 8}, "numbers of requirements, from 2 to 8")
	f.StringSliceVar(&v.timings, "timing", []string{"immediate", "delayed"}, "when the withdrawal comes")
	f.StringSliceVar(&v.arms, "arms", nil, fmt.Sprint("arms to play (default: all of ", relapse.Arms(), ")"))
	f.IntVar(&v.draws, "draws", 1, "sets of requirements for each task and load")
	f.IntVar(&v.attempts, "attempts", 3, "most final answers that any arm may ask for")
	f.StringSliceVar(&v.standIns, "stand-in", nil, "play a script in place of a model: a relapse rate from 0 to 1, or habit")
	f.BoolVar(&v.runTests, "run-tests", false, "execute the generated code against each task's tests; this is not a sandbox")
	f.Lookup("limit").Usage = "play a seeded sample of `N` tasks"
	// These are run's, and concern questions.
	unused := []string{"task", "voice", "user-model", "rounds", "retrieval-only", "ceiling", "judge", "judge-prompt", "verdicts", "protocol", "bertscore", "reader", "scout", "weights", "tolerance", "headline", "exclude"}
	for _, name := range unused {
		_ = f.MarkHidden(name)
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if len(v.standIns)+len(v.systems.specs) == 0 && v.systems.Model == "" {
			return errors.New(relapseNeeds)
		}
		if err := refuseFlags(cmd, "is for questions, and relapse asks none", unused...); err != nil {
			return err
		}
		design, err := v.design()
		if err != nil {
			return err
		}
		v.options.Relapse, v.options.Limit, v.adjust = design, 0, v.complete
		return v.run(cmd.Context(), design.Dataset(), nil)
	}
	return cmd
}

func (v *relapseVerb) design() (*relapse.Design, error) {
	d, err := relapse.NewDesign(v.tasks, v.clauses)
	if err != nil {
		return nil, err
	}
	d.Loads = slices.Compact(slices.Sorted(slices.Values(v.loads)))
	d.Draws, d.Attempts, d.Seed = v.draws, v.attempts, v.options.Seed
	if d.Timings, err = relapse.Choose(v.timings, d.Timings); err != nil {
		return nil, fmt.Errorf("--timing: %w", err)
	}
	if len(v.arms) > 0 {
		if d.Arms, err = relapse.Choose(v.arms, d.Arms); err != nil {
			return nil, fmt.Errorf("--arms: %w", err)
		}
	}
	if v.options.Limit < 0 {
		return nil, errors.New("--limit cannot be negative")
	}
	d.Sample(v.options.Limit)
	return d, d.Check()
}

// complete turns the plan of a run into that of the experiment.
func (v *relapseVerb) complete(ctx context.Context, o *bench.Options) error {
	// The check of an adapter tries its memory, which this experiment does not use.
	o.Task, o.Systems, o.Before = bench.TaskRelapse, slices.Clone(o.Systems), nil
	o.RetrievalOnly, o.Ceiling = false, false
	if speaker, ok := o.Reader.(reader.Chat); ok && len(v.systems.specs) == 0 {
		o.Systems = []agent.System{bare.System{Model: speaker.Model, Prompt: speaker.Prompt, MaxTokens: speaker.MaxTokens}}
		o.Settings["reader"] = speaker.Name()
	}
	for _, text := range v.standIns {
		s := relapse.StandIn{Clauses: o.Relapse.Clauses, Habit: text == "habit", Seed: o.Seed}
		var err error
		if s.Relapse, err = strconv.ParseFloat(text, 64); !s.Habit && (err != nil || !(s.Relapse >= 0 && s.Relapse <= 1)) {
			return fmt.Errorf("--stand-in %s: give a rate from 0 to 1, or habit", text)
		}
		o.Systems = append(o.Systems, bare.System{Model: s})
	}
	if !v.runTests {
		return nil
	}
	runner, err := pycode.NewRunner(ctx)
	if err != nil {
		return err
	}
	if o.RunTests = runner.Passes; !runner.Offline {
		warn(v.systems.cmd, "this system cannot cut generated code off from the network; run in a container if that matters")
	}
	return nil
}
