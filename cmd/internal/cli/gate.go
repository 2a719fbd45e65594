package cli

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/judge/oracle"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/gatereport"
)

// gateVerb holds the flags of gate.
type gateVerb struct {
	cmd     *cobra.Command
	models  *models
	systems *systems
	grid    *gridFlags
	judges  *judges
	output  *gateOutput

	selection                   oracle.Selection
	positions, failOn, patterns []string
	observe, twins, redact      bool
	jobs                        int
}

func newGateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gate [CASES...]",
		Short: "Run the state gate: check conversation-state cases, for CI",
		Long: `The state gate checks that a reply serves what the user wants now: not a corrected value, a dropped
constraint or a finished topic. CASES are JSON or YAML files, Schema-Guided Dialogue files, or folders
of them. It checks the recorded replies, or with --system plays each transcript and checks the live
reply. With no cases it shows its negative controls. The smallest case is:

  {"case_id": "c1", "active_intents": ["cancel R-730"], "response": "I will reship K-552 today.",
   "required_evidence": ["cancel", "R-730"], "forbidden_evidence": ["reship", "K-552"]}

The exit status is 1 for a product failure, and 2 for an invalid case, a failed control or a fault.`,
		Example: `  memeval gate cases/
  memeval gate cases/ --system "exec:python3 agent.py" --positions all --junit gate.xml --bundles bundles
  memeval gate cases/ --save-baseline baseline.json --owner support-team --ticket BOT-41
  memeval gate cases/ --baseline baseline.json --case order-corrected`,
	}
	m := newModels(cmd)
	g := &gateVerb{cmd: cmd, models: m, systems: newSystems(cmd, m), grid: newGrid(cmd), judges: newJudges(cmd, m), output: newGateOutput(cmd)}
	m.offerDryRun()
	f := cmd.Flags()
	f.StringArrayVar(&g.selection.IDs, "case", nil, "check only the case with this `id` (repeatable)")
	f.StringSliceVar(&g.selection.Tags, "tag", nil, "check only the cases with one of these `tags`")
	f.StringSliceVar(&g.selection.SkipTags, "skip-tag", nil, "leave out the cases with one of these `tags`")
	f.StringSliceVar(&g.positions, "positions", nil, "also play each case with its last transition moved: early, late, small-talk or all")
	f.StringSliceVar(&g.failOn, "fail-on", nil, "`codes` that fail the state gate as well, such as stale_source; or review, or defects")
	f.StringArrayVar(&g.patterns, "redact-pattern", nil, "`[KIND=]REGEXP` to redact, beside e-mail addresses, phone and card numbers and keys (repeatable)")
	f.BoolVar(&g.redact, "redact", false, "redact what is sent to --system too; results, bundles and logs always are")
	f.BoolVar(&g.observe, "observe", false, "report product failures without failing")
	f.BoolVar(&g.twins, "twins", false, "check the cases' failing twins in place of their replies, to see what a failure looks like")
	f.IntVar(&g.jobs, "jobs", 4, "cases to play or judge at once")
	f.Lookup("judge").Usage = "chat `model` that advises on cases in review; several vote"
	cmd.RunE = g.run
	return cmd
}

func (g *gateVerb) run(cmd *cobra.Command, paths []string) error {
	privacy, err := oracle.NewPrivacy(g.patterns...)
	if err != nil {
		return err
	}
	bar := &progress{w: cmd.ErrOrStderr()}
	log := &redactedLog{w: cmd.ErrOrStderr(), redact: privacy.Log}
	cmd.SetErr(log)
	defer log.flush()
	defer g.models.close()
	defer g.systems.close()
	if err = g.check(paths, privacy, bar); err != nil && !errors.Is(err, errFound) {
		return errors.New(privacy.Log(err.Error()))
	}
	return err
}

func (g *gateVerb) check(paths []string, privacy *oracle.Privacy, bar *progress) error {
	ctx := g.cmd.Context()
	policy, err := g.policy()
	if err = errors.Join(err, g.vetFlags(paths), g.output.readBaselines()); err != nil {
		return err
	}
	report := &gatereport.Report{Policy: policy, Observing: g.observe, Verbose: g.output.verbose}
	if len(paths) == 0 {
		report.Controls = oracle.Controls(ctx, privacy, nil)
		return g.output.write(report, nil)
	}
	suite, err := oracle.Read(paths...)
	if err != nil {
		return err
	}
	warn(g.cmd, suite.Warnings...)
	cases, err := g.choose(suite.Cases)
	if err != nil {
		return err
	}
	if report.Controls = oracle.Controls(ctx, privacy, cases); len(report.Broken()) > 0 {
		return g.output.write(report, nil)
	}
	gate, err := g.open(privacy, cases)
	if err != nil {
		return err
	}
	if err := g.models.announceRun(g.workload(cases)); err != nil {
		return err
	}
	gate.Progress = func(done, total int) { bar.update("checking", done, total) }
	report.Results = gate.Run(ctx, cases)
	bar.clear()
	if g.models.meter.DryRun {
		format := reports.Table
		if g.output.format == "json" {
			format = reports.JSON
		}
		return g.models.endDryRun(format, unjudged(report))
	}
	return g.output.write(report, suite.Cases)
}

func (g *gateVerb) vetFlags(paths []string) error {
	playing := len(g.systems.specs) > 0
	usesBaseline := g.output.baselinePath != "" || g.output.savePath != ""
	selects := g.twins || len(g.selection.IDs)+len(g.selection.Tags) > 0
	needsCases := playing || usesBaseline || selects
	switch {
	case len(g.systems.specs) > 1:
		return errors.New("the state gate takes one --system: run it once for each")
	case g.jobs < 1:
		return errors.New("--jobs must be 1 or more")
	case g.twins && playing:
		return errors.New("--twins checks recorded replies: leave out --system")
	case len(g.positions) > 0 && !playing:
		return errors.New("--positions needs a --system: a recorded reply is the same wherever the transition stands")
	case g.cmd.Flags().Changed("model") && !playing:
		return errors.New("--model answers for a system: add one, such as --system full")
	case slices.Contains(g.judges.names(), "rules"), slices.Contains(g.judges.names(), "local"):
		return errors.New("--judge rules or local: the exact checks have already run; name a chat model to advise on what they leave open")
	case len(paths) == 0 && needsCases:
		return errors.New("no cases were given: name their files or folders, as in: memeval gate cases/")
	}
	return nil
}

func (g *gateVerb) policy() (p oracle.Policy, err error) {
	groups := map[string]oracle.Status{"review": oracle.Review, "defects": oracle.Pass}
	for _, name := range g.failOn {
		if status, ok := groups[strings.ToLower(strings.TrimSpace(name))]; ok {
			p.Also = append(p.Also, slices.DeleteFunc(oracle.Codes(), func(c oracle.Code) bool { return c.Status() != status })...)
			continue
		}
		var code oracle.Code
		if err := code.UnmarshalText([]byte(name)); err != nil {
			return p, fmt.Errorf("--fail-on: %w", err)
		}
		p.Also = append(p.Also, code)
	}
	return p, nil
}

// choose returns the cases to check, with their variants or as their twins.
func (g *gateVerb) choose(cases []*oracle.Case) ([]*oracle.Case, error) {
	var positions []oracle.Position
	for _, name := range g.positions {
		if name == "all" {
			positions = oracle.Positions()
			continue
		}
		p, err := oracle.ParsePosition(name)
		if err != nil {
			return nil, fmt.Errorf("--positions: %w", err)
		}
		positions = append(positions, p)
	}
	for _, id := range g.selection.IDs {
		_, suffix, _ := strings.Cut(id, "@")
		if p, err := oracle.ParsePosition(suffix); err == nil {
			positions = append(positions, p)
		}
	}
	switch {
	case g.twins:
		if cases = oracle.Twins(cases); len(cases) == 0 {
			return nil, errors.New("--twins: no case has a twin")
		}
	case len(g.systems.specs) > 0:
		cases = oracle.WithVariants(cases, positions...)
	}
	return g.selection.Of(cases)
}

// open starts the system and the judge, if there are any.
func (g *gateVerb) open(privacy *oracle.Privacy, cases []*oracle.Case) (gate *oracle.Gate, err error) {
	gate = &oracle.Gate{Privacy: privacy, RedactSent: g.redact, Jobs: g.jobs}
	from := &oracle.Provenance{Evaluator: "memeval " + buildVersion()}
	if g.output.bundleDir != "" {
		gate.Bundles = from
	}
	if gate.Judge, err = g.judges.open(""); err != nil {
		return nil, err
	}
	if len(g.systems.specs) == 0 {
		if gate.Judge == nil {
			gate.Jobs = runtime.GOMAXPROCS(0)
		}
		return gate, nil
	}
	privacy.Expect(cases)
	params, err := g.grid.single(g.systems.parts)
	if err == nil {
		err = g.systems.open(g.cmd.Context())
	}
	if err != nil {
		return nil, err
	}
	system := g.systems.opened[0]
	info := system.Info()
	if !info.Chats && g.systems.Model == "" && (!info.Answers || len(g.systems.adapters.names) == 0) {
		warn(g.cmd, info.Name+" replies through an offline reader, which gives short answers to questions and holds no conversation; add --model for real replies")
	}
	from.System = strings.TrimSpace(info.Name + " " + info.Version)
	gate.Player, err = bench.CasePlayer(system, params, g.systems.cfg.Reader, func(text string) { warn(g.cmd, text) })
	return gate, err
}

// workload counts the calls of the cases: each decision has its transcript fed afresh.
func (g *gateVerb) workload(cases []*oracle.Case) (w bench.Workload) {
	turns := 0
	for _, c := range cases {
		decisions := max(len(c.Decisions), 1)
		w.Verdicts, turns = w.Verdicts+decisions, turns+decisions*len(c.Turns)
	}
	for _, system := range g.systems.opened {
		load := bench.ArmLoad{Info: system.Info(), Feeds: w.Verdicts, Asks: w.Verdicts}
		if load.Parts["history"] == "replay" {
			load.Feeds = turns / 2
		}
		w.Arms = append(w.Arms, load)
	}
	return w
}
